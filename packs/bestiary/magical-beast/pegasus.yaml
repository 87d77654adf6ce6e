name: Pegasus
type: npc
slug: pegasus
icon: pegasus
description: A shy winged horse that will carry a rider who wins its trust. It flies with average maneuverability.
printed:
  cr: 3
  size: large
  creatureType: magical-beast
  alignment: cg
  languages: Understands Common
  hitDice: [{ count: 4, die: 10 }]
  hp: 34
  initiative: 2
  speed: { land: 60, fly: 120 }
  space: 10
  ac: { total: 14, touch: 11, flatFooted: 12, parts: [{ value: 3, source: natural }] }
  bab: 4
  grapple: 12
  attack: [{ name: hoof, bonus: [7], dice: 1d6, flat: 4 }]
  fullAttack:
    - - { name: hoof, count: 2, bonus: [7], dice: 1d6, flat: 4 }
      - { name: bite, bonus: [2], dice: 1d3, flat: 2 }
  saves: { fort: 7, ref: 6, will: 4 }
  abilities: { str: 18, dex: 15, con: 16, int: 10, wis: 13, cha: 13 }
  skills: { diplomacy: 3, listen: 8, sense-motive: 9, spot: 8 }
  feats: [Flyby Attack, Iron Will]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }, { stat: sense.scent }]
  spellLike:
    - grants:
        - { spell: detect-good, casterLevel: 5, note: 60-ft radius }
        - { spell: detect-evil, casterLevel: 5, note: 60-ft radius }
items:
  - scent
