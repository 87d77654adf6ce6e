name: Adult Tojanida
type: npc
slug: adult-tojanida
icon: sea-turtle
description: A talkative glutton from the Plane of Water, with claws, paddles and head poking from any vent of a six-foot shell.
printed:
  cr: 5
  size: medium
  creatureType: outsider
  subtypes: [extraplanar, water]
  alignment: n
  languages: Aquan
  hitDice: [{ count: 7, die: 8 }]
  hp: 45
  initiative: 1
  speed: { land: 10, swim: 90 }
  space: 5
  ac: { total: 23, touch: 11, flatFooted: 22, parts: [{ value: 12, source: natural }] }
  bab: 7
  grapple: 10
  attack: [{ name: bite, bonus: [10], dice: 2d8, flat: 3 }]
  fullAttack:
    - - { name: bite, bonus: [10], dice: 2d8, flat: 3 }
      - { name: claw, count: 2, bonus: [5], dice: 1d6, flat: 1 }
  saves: { fort: 7, ref: 6, will: 6 }
  abilities: { str: 16, dex: 13, con: 15, int: 10, wis: 12, cha: 9 }
  skills:
    diplomacy: 1
    escape-artist: 11
    hide: 11
    knowledge-planes: 6
    listen: 11
    search: 14
    sense-motive: 11
    spot: 15
    survival: 1
    swim: 11
    use-rope: 1
  feats: [Blind-Fight, Dodge, Power Attack]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: immune.acid }, { stat: immune.cold }]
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
      In air it squirts one foe within 30 ft, blinding it for 1 round (Reflex DC 15 negates).
    actions:
      - time: free
        range: feet
        feet: 30
        intent: harm
        save: { type: ref, result: negates, dc: 13 + @con }
        effects: [{ kind: lasting, conditions: [blinded], length: 1, unit: round }]
  - name: Resistances
    type: feat
    slug: resistances
    icon: shield
    kind: special
    description: It ignores the first 10 points of electricity or fire damage.
    modifiers: [{ stat: resist.electricity, value: 10 }, { stat: resist.fire, value: 10 }]
  - all-around-vision
