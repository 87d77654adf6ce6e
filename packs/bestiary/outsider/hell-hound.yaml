name: Hell Hound
type: npc
slug: hell-hound
icon: hound
description: A fire-breathing hound of the lower planes. Packs quietly circle their prey and drive it onto each other's jaws.
printed:
  cr: 3
  size: medium
  creatureType: outsider
  subtypes: [evil, extraplanar, fire, lawful]
  alignment: le
  languages: Understands Infernal
  hitDice: [{ count: 4, die: 8 }]
  hp: 22
  initiative: 5
  speed: { land: 40 }
  space: 5
  ac: { total: 16, touch: 11, flatFooted: 15, parts: [{ value: 5, source: natural }] }
  bab: 4
  grapple: 5
  attack: [{ name: bite, bonus: [5], dice: 1d8, flat: 1, extra: [{ amount: 1d6, type: fire }] }]
  fullAttack: [[{ name: bite, bonus: [5], dice: 1d8, flat: 1, extra: [{ amount: 1d6, type: fire }] }]]
  saves: { fort: 5, ref: 5, will: 4 }
  abilities: { str: 13, dex: 13, con: 13, int: 6, wis: 10, cha: 6 }
  skills: { hide: 13, jump: 12, listen: 7, move-silently: 13, spot: 7, survival: 7 }
  feats: [Improved Initiative, Run]
  bonusFeats: [Track]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.fire }
    - { stat: sense.scent }
    - { stat: vulnerable.cold }
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 10-foot cone of 2d6 fire damage (Reflex DC 13 half), once every 2d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 10 }
        save: { type: ref, result: half, dc: 12 + @con }
        traits: [breath, fire]
        effects: [{ kind: damage, amount: 2d6, type: fire }]
  - name: Fiery Bite
    type: feat
    slug: fiery-bite
    icon: sparkles
    kind: special
    description: Its bite deals 1d6 extra fire damage, already counted in the attack.
  - name: Tracker
    type: feat
    slug: tracker
    icon: footprint
    kind: special
    description: It has +8 on Survival checks to track by scent.
    modifiers: [{ stat: skill.survival, value: 8, type: racial, note: tracking by scent }]
  - scent
