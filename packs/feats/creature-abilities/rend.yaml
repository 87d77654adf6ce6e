name: Rend
type: feat
slug: rend
icon: tearing
description: >-
  If both its claws hit one foe, it tears the flesh for this much more damage.
kind: special
