name: Great Cleave
type: feat
slug: great-cleave
icon: sword-spin
description: "[Cleave](slug:cleave) works any number of times in a round."
fighterBonus: true
prerequisites:
  - { needs: str, min: 13 }
  - { needs: feat, what: cleave }
  - { needs: feat, what: power-attack }
  - { needs: bab, min: 4 }
modifiers: [{ stat: cleaves, value: 99, when: [melee] }]
