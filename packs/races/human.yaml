name: Human
type: race
slug: human
icon: person
description: >-
  Short-lived, adaptable and found everywhere. Humans learn faster than the other peoples. Bonus languages: any that
  is not secret.
subtypes: [human]
languages: Common
favoredClass: any
features:
  - slug: bonus-feat
    name: Bonus Feat
    description: One more feat at level 1.
    modifiers: [{ stat: feats, value: 1 }]
  - slug: skilled
    name: Skilled
    description: Four more skill points at level 1, and one more at each level after.
    modifiers: [{ stat: skillPoints, value: "@level + 3" }]
