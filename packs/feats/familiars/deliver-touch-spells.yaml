name: Deliver Touch Spells
type: feat
slug: deliver-touch-spells
icon: grab
description: >-
  If it is touching its master when a touch spell is cast, it can carry the charge and make the touch itself.
kind: special
