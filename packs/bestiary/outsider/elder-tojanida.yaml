name: Elder Tojanida
type: npc
slug: elder-tojanida
icon: sea-turtle
description: A talkative glutton from the Plane of Water, with claws, paddles and head poking from any vent of a nine-foot shell.
printed:
  cr: 9
  size: large
  creatureType: outsider
  subtypes: [extraplanar, water]
  alignment: n
  languages: Aquan
  hitDice: [{ count: 15, die: 8 }]
  hp: 127
  initiative: 1
  speed: { land: 10, swim: 90 }
  space: 10
  ac: { total: 24, touch: 10, flatFooted: 23, parts: [{ value: 14, source: natural }] }
  bab: 15
  grapple: 25
  attack: [{ name: bite, bonus: [20], dice: 4d6, flat: 6 }]
  fullAttack:
    - - { name: bite, bonus: [20], dice: 4d6, flat: 6 }
      - { name: claw, count: 2, bonus: [15], dice: 1d8, flat: 3 }
  saves: { fort: 13, ref: 10, will: 10 }
  abilities: { str: 22, dex: 13, con: 19, int: 10, wis: 12, cha: 9 }
  skills:
    escape-artist: 19
    hide: 15
    intimidate: 17
    knowledge-planes: 18
    listen: 21
    search: 22
    sense-motive: 17
    spot: 25
    survival: 1
    swim: 14
    use-rope: 1
  feats: [Alertness, Blind-Fight, Cleave, Dodge, Improved Sunder, Power Attack]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.acid }
    - { stat: immune.cold }
    - { stat: resist.electricity, value: 10 }
    - { stat: resist.fire, value: 10 }
items:
  - slug: improved-grab
    note: With its bite or a claw. Underwater it tows a catch of its size or smaller at its swim speed.
  - name: Ink Cloud
    type: feat
    slug: ink-cloud
    icon: ink-swirl
    kind: special
    description:
      Once a minute, as a free action, it clouds the water for 30 ft around like a [fog cloud](slug:fog-cloud).
      In air it squirts one foe within 30 ft, blinding it for 1 round (Reflex DC 21 negates).
    actions:
      - time: free
        range: feet
        feet: 30
        intent: harm
        save: { type: ref, result: negates, dc: 17 + @con }
        effects: [{ kind: lasting, conditions: [blinded], length: 1, unit: round }]
  - all-around-vision
