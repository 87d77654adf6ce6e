name: Water Breathing
type: feat
slug: breathes-water
icon: bubble-field
description: >-
  It breathes under water for as long as it likes, and can use its abilities there.
kind: special
