name: Heighten Spell
type: feat
slug: heighten-spell
icon: upgrade
description: >-
  The spell counts as one of a higher level, up to 9th, for its save DC and all else. It costs what a spell of that
  level does.
kind: metamagic
metamagic: heighten
