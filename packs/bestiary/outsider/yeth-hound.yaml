name: Yeth Hound
type: npc
slug: yeth-hound
icon: hound
description: A gaunt, flying hound with an almost human face, which hunts by night and will die before facing the sun.
  It flies with good maneuverability.
printed:
  cr: 3
  size: medium
  creatureType: outsider
  subtypes: [extraplanar, evil]
  alignment: ne
  languages: Understands Infernal
  hitDice: [{ count: 3, die: 8 }]
  hp: 19
  initiative: 6
  speed: { land: 40, fly: 60 }
  space: 5
  ac: { total: 20, touch: 12, flatFooted: 18, parts: [{ value: 8, source: natural }] }
  bab: 3
  grapple: 6
  attack: [{ name: bite, bonus: [6], dice: 1d8, flat: 4 }]
  fullAttack: [[{ name: bite, bonus: [6], dice: 1d8, flat: 4 }]]
  saves: { fort: 5, ref: 5, will: 5 }
  abilities: { str: 17, dex: 15, con: 15, int: 6, wis: 14, cha: 10 }
  skills: { listen: 11, spot: 11, search: 7, survival: 11 }
  feats: [Improved Initiative, Track]
  modifiers: [{ stat: dr.silver, value: 10 }, { stat: sense.darkvision, value: 60 }, { stat: sense.scent }]
items:
  - name: Bay
    type: feat
    slug: bay
    icon: wolf-howl
    kind: special
    description: Its howl panics all but evil outsiders within 300 ft for 2d4 rounds (Will DC 11 negates). Pass or fail,
      they are then safe from that hound for 24 hours.
    actions:
      - area: { shape: burst, size: 300, centred: true }
        only: ["!vs:outsider|!vs:evil"]
        intent: harm
        traits: [sonic, fear, mind-affecting]
        save: { type: will, result: negates, dc: 11 + @cha }
        effects: [{ kind: lasting, conditions: [panicked], length: 2d4, unit: round }]
  - { slug: trip, note: With its bite; its check is at +3. }
  - name: Flight
    type: feat
    slug: flight
    icon: feathered-wing
    kind: special
    description: Its flight is supernatural, and stops or starts as a free action.
  - name: Scent Tracker
    type: feat
    slug: scent-tracker
    icon: sniffing-dog
    kind: special
    description: It has +4 on Survival checks to follow a trail by smell.
    modifiers: [{ stat: skill.survival, value: 4, type: racial, note: to track by scent }]
  - scent
