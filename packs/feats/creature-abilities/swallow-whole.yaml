name: Swallow Whole
type: feat
slug: swallow-whole
icon: swallow
description: >-
  If it starts its turn with a foe in its mouth, a grapple check swallows it. The victim takes this damage each round,
  and can climb out with a grapple check or cut its way out with a light slashing or piercing weapon.
kind: special
