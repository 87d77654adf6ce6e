name: Juvenile Tojanida
type: npc
slug: juvenile-tojanida
icon: sea-turtle
description: A talkative glutton from the Plane of Water, with claws, paddles and head poking from any vent of a three-foot shell.
printed:
  cr: 3
  size: small
  creatureType: outsider
  subtypes: [extraplanar, water]
  alignment: n
  languages: Aquan
  hitDice: [{ count: 3, die: 8 }]
  hp: 19
  initiative: 1
  speed: { land: 10, swim: 90 }
  space: 5
  ac: { total: 22, touch: 12, flatFooted: 21, parts: [{ value: 10, source: natural }] }
  bab: 3
  grapple: 1
  attack: [{ name: bite, bonus: [6], dice: 2d6, flat: 2 }]
  fullAttack:
    - - { name: bite, bonus: [6], dice: 2d6, flat: 2 }
      - { name: claw, count: 2, bonus: [1], dice: 1d4, flat: 1 }
  saves: { fort: 5, ref: 4, will: 4 }
  abilities: { str: 14, dex: 13, con: 15, int: 10, wis: 12, cha: 9 }
  skills:
    diplomacy: 1
    escape-artist: 7
    hide: 11
    knowledge-planes: 6
    listen: 7
    search: 6
    spot: 9
    sense-motive: 7
    survival: 1
    swim: 10
    use-rope: 1
  feats: [Blind-Fight, Dodge]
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
      In air it squirts one foe within 30 ft, blinding it for 1 round (Reflex DC 13 negates).
    actions:
      - time: free
        range: feet
        feet: 30
        intent: harm
        save: { type: ref, result: negates, dc: 11 + @con }
        effects: [{ kind: lasting, conditions: [blinded], length: 1, unit: round }]
  - all-around-vision
