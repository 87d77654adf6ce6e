name: Shadow Mastiff
type: npc
slug: shadow-mastiff
icon: hound
description: A sleek black hound from the Plane of Shadow that melts into gloom and routs prey with its howl.
printed:
  cr: 5
  size: medium
  creatureType: outsider
  subtypes: [extraplanar]
  alignment: ne
  languages: Understands Common
  hitDice: [{ count: 4, die: 8 }]
  hp: 30
  initiative: 5
  speed: { land: 50 }
  space: 5
  ac: { total: 14, touch: 11, flatFooted: 13, parts: [{ value: 3, source: natural }] }
  bab: 4
  grapple: 7
  attack: [{ name: bite, bonus: [7], dice: 1d6, flat: 4 }]
  fullAttack: [[{ name: bite, bonus: [7], dice: 1d6, flat: 4 }]]
  saves: { fort: 7, ref: 5, will: 5 }
  abilities: { str: 17, dex: 13, con: 17, int: 4, wis: 12, cha: 13 }
  skills: { hide: 8, listen: 8, move-silently: 8, spot: 8, survival: 8 }
  feats: [Dodge, Improved Initiative]
  bonusFeats: [Track]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.scent }]
items:
  - name: Bay
    type: feat
    slug: bay
    icon: wolf-howl
    kind: special
    description: Its howl panics all but evil outsiders within 300 ft for 2d4 rounds (Will DC 13 negates). Pass or fail,
      they are then safe from that hound for 24 hours.
    actions:
      - area: { shape: burst, size: 300, centred: true }
        only: ["!vs:outsider|!vs:evil"]
        intent: harm
        traits: [sonic, fear, mind-affecting]
        save: { type: will, result: negates, dc: 12 + @cha }
        effects: [{ kind: lasting, conditions: [panicked], length: 2d4, unit: round }]
  - { slug: trip, note: With its bite; its check is at +3. }
  - name: Shadow Blend
    type: feat
    slug: shadow-blend
    icon: two-shadows
    kind: special
    description:
      It has total concealment anywhere but in full daylight or a [daylight](slug:daylight) spell. Switch this on
      while it blends.
    toggle: switch
    modifiers: [{ stat: missChance, value: 50, when: [on] }]
  - name: Scent Tracker
    type: feat
    slug: scent-tracker
    icon: sniffing-dog
    kind: special
    description: It has +4 on Survival checks to follow a trail by smell.
    modifiers: [{ stat: skill.survival, value: 4, type: racial, note: to track by scent }]
  - scent
