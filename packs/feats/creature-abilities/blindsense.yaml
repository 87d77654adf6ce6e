name: Blindsense
type: feat
slug: blindsense
icon: echo-ripples
description: >-
  Within its range it knows the square of any creature that it has line of effect to. Those it can't see still have
  total concealment.
kind: special
