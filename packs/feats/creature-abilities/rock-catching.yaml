name: Rock Catching
type: feat
slug: rock-catching
icon: catch
description: >-
  Once a round, if it is ready for it, it can catch a rock that would hit it with a Reflex save: DC 15 for a Small rock,
  20 for a Medium one and 25 for a Large one, plus any magic bonus of the rock's.
kind: special
