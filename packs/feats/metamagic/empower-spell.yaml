name: Empower Spell
type: feat
slug: empower-spell
icon: power-lightning
description: >-
  Whatever the spell rolls for its effect comes to half as much again. Saves and opposed rolls are unchanged. Adds 2
  to the level paid for.
kind: metamagic
metamagic: empower
levelAdjustment: 2
