name: Hold Breath
type: feat
slug: hold-breath
icon: bubbles
description: >-
  It can go without air far longer than most creatures before it risks drowning.
kind: special
