name: Greater Weapon Specialization
type: feat
slug: greater-weapon-specialization
icon: shining-sword
description: Another +2 damage with a weapon that you are specialized in.
fighterBonus: true
prerequisites:
  - { needs: proficient, sameChoice: true }
  - { needs: feat, what: greater-weapon-focus, sameChoice: true }
  - { needs: feat, what: weapon-focus, sameChoice: true }
  - { needs: feat, what: weapon-specialization, sameChoice: true }
  - { needs: class, what: fighter, min: 12 }
choiceKind: weapon
modifiers: [{ stat: damage, value: 2, when: [weapon:$choice] }]
