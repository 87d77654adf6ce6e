name: Regeneration
type: feat
slug: regeneration
icon: regeneration
description: >-
  All damage but the named kinds is nonlethal to it, and it sheds that much nonlethal damage each round. It can regrow
  or reattach what is cut off.
kind: special
