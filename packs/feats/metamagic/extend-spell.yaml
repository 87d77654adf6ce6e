name: Extend Spell
type: feat
slug: extend-spell
icon: extra-time
description: A spell with a timed duration lasts twice as long. Adds 1 to the level paid for.
kind: metamagic
metamagic: extend
levelAdjustment: 1
