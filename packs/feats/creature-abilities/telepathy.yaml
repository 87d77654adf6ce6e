name: Telepathy
type: feat
slug: telepathy
icon: telepathy
description: >-
  It can speak mind to mind with any creature in range that has a language.
kind: special
