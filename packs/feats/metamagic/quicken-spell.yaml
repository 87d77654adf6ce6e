name: Quicken Spell
type: feat
slug: quicken-spell
icon: sprint
description: >-
  A spell that takes no more than a full round becomes a swift action, and provokes no attack of opportunity. One such
  spell a round. Adds 4 to the level paid for.
kind: metamagic
metamagic: quicken
levelAdjustment: 4
