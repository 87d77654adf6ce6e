name: Fast Healing
type: feat
slug: fast-healing
icon: heart-plus
description: >-
  It regains that many hit points at the start of each of its turns. Lost limbs don't grow back.
kind: special
