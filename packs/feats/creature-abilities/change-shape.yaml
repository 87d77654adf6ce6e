name: Change Shape
type: feat
slug: change-shape
icon: duality-mask
description: >-
  It can take on the look and size of another creature, gaining that shape's natural weapons and movement and +10 on
  Disguise checks to pass as one. Its scores stay its own, and it reverts when slain.
kind: special
