name: Rock Throwing
type: feat
slug: rock-throwing
icon: rock
description: >-
  It hurls boulders, up to five range increments, with +1 to hit that its attack line already counts.
kind: special
