name: Achaierai
type: npc
slug: achaierai
icon: ostrich
description: A flightless, four-legged bird from the infernal battlefields, 15 feet tall. It darts in to kick and peck,
  then springs out of reach. Its reach is 10 ft.
printed:
  cr: 5
  size: large
  creatureType: outsider
  subtypes: [evil, extraplanar, lawful]
  alignment: le
  languages: Infernal
  hitDice: [{ count: 6, die: 8 }]
  hp: 39
  initiative: 1
  speed: { land: 50 }
  space: 10
  ac: { total: 20, touch: 10, flatFooted: 19, parts: [{ value: 10, source: natural }] }
  bab: 6
  grapple: 14
  attack: [{ name: claw, bonus: [9], dice: 2d6, flat: 4 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [9], dice: 2d6, flat: 4 }
      - { name: bite, bonus: [4], dice: 4d6, flat: 2 }
  saves: { fort: 7, ref: 6, will: 7 }
  abilities: { str: 19, dex: 13, con: 14, int: 11, wis: 14, cha: 16 }
  skills:
    balance: 10
    climb: 13
    diplomacy: 5
    hide: 6
    jump: 21
    listen: 11
    move-silently: 10
    sense-motive: 11
    spot: 11
  feats: [Dodge, Mobility, Spring Attack]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sr, value: 19 }]
items:
  - name: Black Cloud
    type: feat
    slug: black-cloud
    icon: bestial-fangs
    kind: special
    description:
      Three times a day it vents toxic smoke. Everyone within 10 feet, other than achaierais, takes 2d6 damage
      and suffers [insanity](slug:insanity) for 3 hours (caster level 16; Fortitude DC 15 negates the insanity).
    actions:
      - intent: harm
        area: { shape: burst, size: 10, centred: true }
        save: { type: fort, result: partial, dc: 13 + @con, object: true }
        cost: { by: uses }
        effects:
          - { kind: damage, amount: 2d6 }
          - { kind: lasting, conditions: [confused], length: 3, unit: hour, when: [vs:living] }
    uses: 3
