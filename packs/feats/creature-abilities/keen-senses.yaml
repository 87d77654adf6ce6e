name: Keen Senses
type: feat
slug: keen-senses
icon: beast-eye
description: >-
  It sees four times as far as a human in dim light, and twice as far in full light.
kind: special
