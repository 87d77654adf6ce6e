name: Immunity to Magic
type: feat
slug: immunity-to-magic
icon: magic-shield
description: >-
  Magic that spell resistance could stop always fails against it, apart from any named here.
kind: special
modifiers: [{ stat: immune.magic }]
