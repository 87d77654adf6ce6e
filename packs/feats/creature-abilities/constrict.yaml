name: Constrict
type: feat
slug: constrict
icon: snake-spiral
description: >-
  Each grapple check that it wins crushes the foe for this damage.
kind: special
