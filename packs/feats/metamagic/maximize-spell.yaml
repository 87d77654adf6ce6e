name: Maximize Spell
type: feat
slug: maximize-spell
icon: explosion-rays
description: >-
  Every die of the spell's effect shows its highest face. Saves and opposed rolls are unchanged. Adds 3 to the level
  paid for.
kind: metamagic
metamagic: maximize
levelAdjustment: 3
