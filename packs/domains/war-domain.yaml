name: War Domain
type: domain
slug: war-domain
icon: battle-gear
description: >-
  **Token Pool** (this system's conversion): choose a martial weapon. You are proficient with it and have [Weapon
  Focus](slug:weapon-focus) in it, at no cost in tokens. **Mana:** the same, with your deity's favored weapon.
spells:
  [
    magic-weapon,
    spiritual-weapon,
    magic-vestment,
    divine-power,
    flame-strike,
    blade-barrier,
    power-word-blind,
    power-word-stun,
    power-word-kill,
  ]
modifiers: [{ stat: proficient.$choice }, { stat: attack, value: 1, when: [weapon:$choice] }]
choiceKind: martial-weapon
countsAs: [weapon-focus]
