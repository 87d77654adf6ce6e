name: Split
type: feat
slug: split
icon: transparent-slime
description: >-
  Slashing and piercing weapons do it no harm, but divide it into two of its kind, each with half its current hit
  points. With 10 hit points or fewer it no longer divides.
kind: special
modifiers: [{ stat: immune.slashing }, { stat: immune.piercing }]
