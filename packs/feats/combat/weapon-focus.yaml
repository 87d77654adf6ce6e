name: Weapon Focus
type: feat
slug: weapon-focus
icon: sword-brandish
description: "+1 to hit with one kind of weapon."
fighterBonus: true
prerequisites: [{ needs: proficient, sameChoice: true }, { needs: bab, min: 1 }]
choiceKind: weapon
modifiers: [{ stat: attack, value: 1, when: [weapon:$choice] }]
