name: Natural Spell
type: feat
slug: natural-spell
icon: oak-leaf
description: >-
  In wild shape, an animal's sounds and movements serve for your spells, and you can use the components and focuses
  that melded into the form.
prerequisites: [{ needs: wis, min: 13 }, { needs: feat, what: wild-shape }]
modifiers: [{ stat: naturalSpell }]
