name: Black Dragon, Juvenile
type: npc
slug: black-dragon-juvenile
icon: spiked-dragon-head
description: A skull-faced dragon of the swamps, which ambushes from black water and spits acid. This one is 26 to 50
  years old. Its feats and skills are one choice of many. It flies with poor maneuverability.
printed:
  cr: 7
  size: medium
  creatureType: dragon
  subtypes: [water]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 13, die: 12 }]
  hp: 110
  initiative: 0
  speed: { land: 60, fly: 150, swim: 60 }
  space: 5
  ac: { total: 22, touch: 10, flatFooted: 22, parts: [{ value: 12, source: natural }] }
  bab: 13
  grapple: 16
  attack: [{ name: bite, bonus: [16], dice: 1d8, flat: 3 }]
  fullAttack:
    - - { name: bite, bonus: [16], dice: 1d8, flat: 3 }
      - { name: claw, count: 2, bonus: [11], dice: 1d6, flat: 1 }
      - { name: wing, count: 2, bonus: [11], dice: 1d4, flat: 1 }
  saves: { fort: 10, ref: 8, will: 8 }
  abilities: { str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 10 }
  skills: { listen: 18, spot: 18, search: 16, hide: 16, move-silently: 16, concentration: 18 }
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.acid }
  spellLike: [{ grants: [{ spell: darkness, perDay: 3, casterLevel: 4, dc: 12, note: 40-ft radius }] }]
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 60-ft line that deals 8d4 acid damage (Reflex DC 18 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: line, size: 60 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 16 + @con }
        effects: [{ kind: damage, amount: 8d4, type: acid }]
  - keen-senses
  - breathes-water
  - blindsense
