name: Immunity to Magic
type: feat
slug: immunity-to-magic
icon: magic-shield
description: >-
  No spell or spell-like ability that allows spell resistance affects it, apart from any named here.
kind: special
modifiers: [{ stat: immune.magic }]
