name: Amphibious
type: feat
slug: amphibious
icon: frog
description: >-
  It breathes both air and water.
kind: special
