name: Black Dragon, Young
type: npc
slug: black-dragon-young
icon: spiked-dragon-head
description: A skull-faced dragon of the swamps, which ambushes from black water and spits acid. This one is 16 to 25
  years old. Its feats and skills are one choice of many. It flies with poor maneuverability.
printed:
  cr: 5
  size: medium
  creatureType: dragon
  subtypes: [water]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 10, die: 12 }]
  hp: 85
  initiative: 0
  speed: { land: 60, fly: 150, swim: 60 }
  space: 5
  ac: { total: 19, touch: 10, flatFooted: 19, parts: [{ value: 9, source: natural }] }
  bab: 10
  grapple: 12
  attack: [{ name: bite, bonus: [12], dice: 1d8, flat: 2 }]
  fullAttack:
    - - { name: bite, bonus: [12], dice: 1d8, flat: 2 }
      - { name: claw, count: 2, bonus: [7], dice: 1d6, flat: 1 }
      - { name: wing, count: 2, bonus: [7], dice: 1d4, flat: 1 }
  saves: { fort: 9, ref: 7, will: 7 }
  abilities: { str: 15, dex: 10, con: 15, int: 10, wis: 11, cha: 10 }
  skills: { listen: 15, spot: 15, search: 13, hide: 13, move-silently: 13, concentration: 15 }
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack]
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
    description: A 60-ft line that deals 6d4 acid damage (Reflex DC 17 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: line, size: 60 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 15 + @con }
        effects: [{ kind: damage, amount: 6d4, type: acid }]
  - keen-senses
  - breathes-water
  - blindsense
