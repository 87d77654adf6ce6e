name: Silent Spell
type: feat
slug: silent-spell
icon: silence
description: The spell needs no words. Bard spells can't be made silent. Adds 1 to the level paid for.
kind: metamagic
metamagic: silent
levelAdjustment: 1
