name: Widen Spell
type: feat
slug: widen-spell
icon: expand
description: Each measure of the spell's burst, emanation, line or spread is doubled. Adds 3 to the level paid for.
kind: metamagic
metamagic: widen
levelAdjustment: 3
