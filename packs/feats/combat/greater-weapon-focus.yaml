name: Greater Weapon Focus
type: feat
slug: greater-weapon-focus
icon: pointy-sword
description: Another +1 to hit with a weapon that you have Weapon Focus in.
fighterBonus: true
prerequisites:
  - { needs: proficient, sameChoice: true }
  - { needs: feat, what: weapon-focus, sameChoice: true }
  - { needs: class, what: fighter, min: 8 }
choiceKind: weapon
modifiers: [{ stat: attack, value: 1, when: [weapon:$choice] }]
