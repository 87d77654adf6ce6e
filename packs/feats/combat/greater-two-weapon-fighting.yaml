name: Greater Two-Weapon Fighting
type: feat
slug: greater-two-weapon-fighting
icon: crossed-axes
description: A full attack gives your off hand a third attack, at −10.
fighterBonus: true
prerequisites:
  - { needs: dex, min: 19 }
  - { needs: feat, what: improved-two-weapon-fighting }
  - { needs: feat, what: two-weapon-fighting }
  - { needs: bab, min: 11 }
modifiers: [{ stat: offHandAttack, value: 1 }]
