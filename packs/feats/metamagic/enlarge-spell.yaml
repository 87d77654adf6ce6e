name: Enlarge Spell
type: feat
slug: enlarge-spell
icon: arrow-scope
description: A spell of close, medium or long range reaches twice as far. Adds 1 to the level paid for.
kind: metamagic
metamagic: enlarge
levelAdjustment: 1
