name: Monstrous Centipede, Small
type: npc
slug: monstrous-centipede-small
icon: centipede
description: A centipede as long as a dog, which sinks its numbing jaws into anything that might be food.
printed:
  cr: 0.25
  size: small
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 0.5, die: 8 }]
  hp: 2
  initiative: 2
  speed: { land: 30, climb: 30 }
  space: 5
  ac: { total: 14, touch: 13, flatFooted: 12, parts: [{ value: 1, source: natural }] }
  bab: 0
  grapple: -7
  attack: [{ name: bite, bonus: [3], dice: 1d4, flat: -3, plus: [poison] }]
  fullAttack: [[{ name: bite, bonus: [3], dice: 1d4, flat: -3, plus: [poison] }]]
  saves: { fort: 2, ref: 2, will: 0 }
  abilities: { str: 5, dex: 15, con: 10, int: null, wis: 10, cha: 2 }
  skills: { climb: 10, hide: 14, spot: 4 }
  bonusFeats: [Weapon Finesse]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - slug: venom
    note: "By bite. DC 10: first 1d2 Dexterity damage, then 1d2 Dexterity damage."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 10 + @con }
        effects:
          - { kind: ability, ability: dex, amount: 1d2 }
          - { kind: ability, ability: dex, amount: 1d2, on: fail, later: { after: 1, unit: minute } }
