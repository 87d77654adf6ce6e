name: Cleave
type: feat
slug: cleave
icon: axe-swing
description: >-
  Once a round, dropping a foe in melee earns you a free attack on another within reach, with the same weapon and bonus. Target it, and click Cleave on the card.
fighterBonus: true
prerequisites: [{ needs: str, min: 13 }, { needs: feat, what: power-attack }]
modifiers: [{ stat: cleaves, when: [melee] }]
