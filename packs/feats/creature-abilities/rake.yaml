name: Rake
type: feat
slug: rake
icon: claw-slashes
description: >-
  Against a foe that it began its turn grappling, or on a pounce, it makes two more claw attacks, free of the usual −4
  for grappling.
kind: special
