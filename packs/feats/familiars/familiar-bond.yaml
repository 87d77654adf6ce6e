name: Familiar Bond
type: feat
slug: familiar-bond
icon: pentacle
description: >-
  It has improved evasion, and attacks with Dexterity where that is better. It and its master sense each other's
  feelings up to a mile apart. Within 5 ft it can share any spell that its master casts on themself, for as long as it
  stays that near.
kind: special
modifiers: [{ stat: improvedEvasion }, { stat: finesse, when: [natural] }]
