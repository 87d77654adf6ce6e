name: Blood Drain
type: feat
slug: blood-drain
icon: neck-bite
description: >-
  It drinks from a foe that it has latched on to, each round that it holds on.
kind: special
