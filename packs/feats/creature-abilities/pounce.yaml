name: Pounce
type: feat
slug: pounce
icon: pounce
description: >-
  It can end a charge with a full attack, rakes included.
kind: special
