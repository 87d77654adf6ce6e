name: Weapon Specialization
type: feat
slug: weapon-specialization
icon: bloody-sword
description: "+2 damage with a weapon that you have Weapon Focus in."
fighterBonus: true
prerequisites:
  - { needs: proficient, sameChoice: true }
  - { needs: feat, what: weapon-focus, sameChoice: true }
  - { needs: class, what: fighter, min: 4 }
choiceKind: weapon
modifiers: [{ stat: damage, value: 2, when: [weapon:$choice] }]
