name: Still Spell
type: feat
slug: still-spell
icon: hand
description: The spell needs no gestures, so armor can't spoil it. Adds 1 to the level paid for.
kind: metamagic
metamagic: still
levelAdjustment: 1
