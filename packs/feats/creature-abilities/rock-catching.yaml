name: Rock Catching
type: feat
slug: rock-catching
icon: catch
description: >-
  Once a round, if it sees a rock coming that would hit, a Reflex save catches it. The DC is 15, 20 or 25 as the rock is
  Small, Medium or Large, and rises by any magic bonus to hit.
kind: special
