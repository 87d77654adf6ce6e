name: Hieracosphinx
type: npc
slug: hieracosphinx
icon: horus
description: A vicious, falcon-headed winged lion that dives on its prey. It flies with poor maneuverability.
printed:
  cr: 5
  size: large
  creatureType: magical-beast
  alignment: ce
  languages: Common, Draconic, Sphinx
  hitDice: [{ count: 9, die: 10 }]
  hp: 67
  initiative: 2
  speed: { land: 30, fly: 90 }
  space: 10
  ac: { total: 19, touch: 11, flatFooted: 17, parts: [{ value: 8, source: natural }] }
  bab: 9
  grapple: 18
  attack: [{ name: bite, bonus: [13], dice: 1d10, flat: 5 }]
  fullAttack:
    - - { name: bite, bonus: [13], dice: 1d10, flat: 5 }
      - { name: claw, count: 2, bonus: [8], dice: 1d6, flat: 2 }
  saves: { fort: 8, ref: 8, will: 5 }
  abilities: { str: 21, dex: 14, con: 15, int: 6, wis: 15, cha: 10 }
  skills: { listen: 10, spot: 14 }
  feats: [Alertness, Cleave, Flyby Attack, Power Attack]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }]
items:
  - slug: rake
    note: +13 to hit, 1d6+2 damage each.
    actions:
      - intent: harm
        time: free
        attack: melee
        attackBonus: "@bab + @str - 1"
        shots: 2
        effects: [{ kind: damage, amount: 1d6 + @str / 2, type: slashing }]
  - pounce
