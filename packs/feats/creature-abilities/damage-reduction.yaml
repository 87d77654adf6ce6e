name: Damage Reduction
type: feat
slug: damage-reduction
icon: armor-punch
description: >-
  Each blow of a weapon deals it that much less, unless the weapon is of the named kind. Energy and spells are not
  reduced.
kind: special
