name: Air Mastery
type: feat
slug: air-mastery
icon: whirlwind
description: >-
  Airborne creatures take −1 on attack and damage rolls against it.
kind: special
modifiers: [{ stat: ac, value: 1, note: against an airborne attacker }]
