name: Poison
type: feat
slug: venom
icon: poison-bottle
description: >-
  A Fortitude save avoids the first effect, and another a minute later the second.
kind: special
