name: Blindsight
type: feat
slug: blindsight
icon: sound-waves
description: >-
  Within its range it perceives as well as if it saw. Darkness, invisibility and most concealment mean nothing to it.
kind: special
