name: Special Ability
type: feat
slug: special-ability
icon: sparkles
description: >-
  Something that this creature can do, beyond its weapons and skills.
kind: special
