name: Augment Summoning
type: feat
slug: augment-summoning
icon: pentacle
description: >-
  Creatures that your summoning spells bring have a +4 enhancement bonus to Strength and Constitution while they stay.
prerequisites: [{ needs: feat, what: spell-focus, choice: conjuration }]
modifiers: [{ stat: augmentSummons, value: 4 }]
