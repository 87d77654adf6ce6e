name: Evasion
type: feat
slug: evasion
icon: dodge
description: >-
  A Reflex save that would halve damage spares it entirely.
kind: special
modifiers: [{ stat: evasion }]
