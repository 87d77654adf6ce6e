name: Swallow Whole
type: feat
slug: swallow-whole
icon: swallow
description: >-
  If it starts its turn with a foe in its mouth, a grapple check swallows it and deals its bite damage. The victim
  counts as grappled and takes this damage each round. A grapple check brings it back up to the mouth, or it can cut its
  way out with a light slashing or piercing weapon; the hole closes behind it.
kind: special
