name: Lycanthropic Empathy
type: feat
slug: lycanthropic-empathy
icon: wolf-howl
description: >-
  In any form it can talk with normal and dire animals of its own kind, and has +4 on Charisma-based checks with them.
kind: special
