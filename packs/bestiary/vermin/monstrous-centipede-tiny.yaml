name: Monstrous Centipede, Tiny
type: npc
slug: monstrous-centipede-tiny
icon: centipede
description: A centipede as long as a cat, which sinks its numbing jaws into anything that might be food. Its reach is 0 ft.
printed:
  cr: 0.125
  size: tiny
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 0.25, die: 8 }]
  hp: 1
  initiative: 2
  speed: { land: 20, climb: 20 }
  space: 2.5
  ac: { total: 14, touch: 14, flatFooted: 12 }
  bab: 0
  grapple: -13
  attack: [{ name: bite, bonus: [4], dice: 1d3, flat: -5, plus: [poison] }]
  fullAttack: [[{ name: bite, bonus: [4], dice: 1d3, flat: -5, plus: [poison] }]]
  saves: { fort: 2, ref: 2, will: 0 }
  abilities: { str: 1, dex: 15, con: 10, int: null, wis: 10, cha: 2 }
  skills: { climb: 10, hide: 18, spot: 4 }
  bonusFeats: [Weapon Finesse]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - slug: venom
    note: "By bite. DC 10: first 1 Dexterity damage, then 1 Dexterity damage."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 10 + @con }
        effects:
          - { kind: ability, ability: dex, amount: 1 }
          - { kind: ability, ability: dex, amount: 1, on: fail, later: { after: 1, unit: minute } }
