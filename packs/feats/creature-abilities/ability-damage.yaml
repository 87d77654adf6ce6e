name: Ability Damage
type: feat
slug: ability-damage
icon: broken-bone
description: >-
  Its attack saps an ability score. Damage heals at a point a day; drain needs [restoration](slug:restoration).
kind: special
