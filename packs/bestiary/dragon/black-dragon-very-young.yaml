name: Black Dragon, Very Young
type: npc
slug: black-dragon-very-young
icon: spiked-dragon-head
description: A skull-faced dragon of the swamps, which ambushes from black water and spits acid. This one is 6 to 15
  years old. Its feats and skills are one choice of many. It flies with average maneuverability.
printed:
  cr: 4
  size: small
  creatureType: dragon
  subtypes: [water]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 7, die: 12 }]
  hp: 52
  initiative: 0
  speed: { land: 60, fly: 100, swim: 60 }
  space: 5
  ac: { total: 17, touch: 11, flatFooted: 17, parts: [{ value: 6, source: natural }] }
  bab: 7
  grapple: 4
  attack: [{ name: bite, bonus: [9], dice: 1d6, flat: 1 }]
  fullAttack:
    - [{ name: bite, bonus: [9], dice: 1d6, flat: 1 }, { name: claw, count: 2, bonus: [4], dice: 1d4 }]
  saves: { fort: 6, ref: 5, will: 5 }
  abilities: { str: 13, dex: 10, con: 13, int: 8, wis: 11, cha: 8 }
  skills: { listen: 12, spot: 12, search: 9, hide: 14, move-silently: 10 }
  feats: [Flyby Attack, Blind-Fight, Alertness]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.acid }
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 40-ft line that deals 4d4 acid damage (Reflex DC 14 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: line, size: 40 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 13 + @con }
        effects: [{ kind: damage, amount: 4d4, type: acid }]
  - keen-senses
  - breathes-water
  - blindsense
