name: Black Dragon, Wyrmling
type: npc
slug: black-dragon-wyrmling
icon: spiked-dragon-head
description: A skull-faced dragon of the swamps, which ambushes from black water and spits acid. This one is up to 5
  years old. Its feats and skills are one choice of many. Its reach is 0 ft (5 ft with bite). It flies with average
  maneuverability.
printed:
  cr: 3
  size: tiny
  creatureType: dragon
  subtypes: [water]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 4, die: 12 }]
  hp: 30
  initiative: 0
  speed: { land: 60, fly: 100, swim: 60 }
  space: 2.5
  ac: { total: 15, touch: 12, flatFooted: 15, parts: [{ value: 3, source: natural }] }
  bab: 4
  grapple: -4
  attack: [{ name: bite, bonus: [6], dice: 1d4 }]
  fullAttack: [[{ name: bite, bonus: [6], dice: 1d4 }, { name: claw, count: 2, bonus: [1], dice: 1d3 }]]
  saves: { fort: 5, ref: 4, will: 4 }
  abilities: { str: 11, dex: 10, con: 13, int: 8, wis: 11, cha: 8 }
  skills: { listen: 7, spot: 7, search: 6, hide: 15, move-silently: 7 }
  feats: [Flyby Attack, Blind-Fight]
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
    description: A 30-ft line that deals 2d4 acid damage (Reflex DC 13 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: line, size: 30 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 12 + @con }
        effects: [{ kind: damage, amount: 2d4, type: acid }]
  - keen-senses
  - breathes-water
  - blindsense
