name: Spell-Like Abilities
type: feat
slug: spell-like-abilities
icon: magic-swirl
description: >-
  It produces these spells by will alone, with no components. Each provokes attacks of opportunity, can be disrupted and
  meets spell resistance as the spell would.
kind: special
