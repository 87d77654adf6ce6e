name: Natural Invisibility
type: feat
slug: natural-invisibility
icon: invisible
description: >-
  It is always invisible, even as it attacks. [Invisibility purge](slug:invisibility-purge) does not reveal it.
kind: special
modifiers: [{ stat: condition.invisible }]
