name: Keen Senses
type: feat
slug: keen-senses
icon: beast-eye
description: >-
  Its sight reaches twice as far as a human's in full light, and four times as far in dim.
kind: special
