name: Nessian Warhound
type: npc
slug: nessian-warhound
icon: hound
description: A coal-black hell hound as big as a draft horse, often barded in infernal mail. Its reach is 10 ft.
printed:
  cr: 9
  size: large
  creatureType: outsider
  subtypes: [evil, extraplanar, fire, lawful]
  alignment: le
  languages: Understands Infernal
  hitDice: [{ count: 12, die: 8 }]
  hp: 114
  initiative: 6
  speed: { land: 40 }
  space: 10
  ac:
    total: 24
    touch: 11
    flatFooted: 22
    parts: [{ value: 7, source: natural }, { value: 6, source: +2 chain shirt barding }]
  bab: 12
  grapple: 24
  attack: [{ name: bite, bonus: [20], dice: 2d6, flat: 12, threat: 19, extra: [{ amount: 1d8, type: fire }] }]
  fullAttack:
    - [{ name: bite, bonus: [20], dice: 2d6, flat: 12, threat: 19, extra: [{ amount: 1d8, type: fire }] }]
  saves: { fort: 13, ref: 10, will: 9 }
  abilities: { str: 26, dex: 14, con: 20, int: 4, wis: 12, cha: 6 }
  skills: { hide: 17, jump: 19, listen: 18, move-silently: 21, spot: 18, survival: 8, tumble: 3 }
  feats: [Alertness, Improved Critical (bite), Improved Initiative, Track, Weapon Focus (bite)]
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
    description: A 10-foot cone of 3d6 fire damage (Reflex DC 21 half), once every 2d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 10 }
        save: { type: ref, result: half, dc: 16 + @con }
        traits: [breath, fire]
        effects: [{ kind: damage, amount: 3d6, type: fire }]
  - name: Fiery Bite
    type: feat
    slug: fiery-bite
    icon: sparkles
    kind: special
    description: Its bite deals 1d8 extra fire damage, already counted in the attack.
  - name: Tracker
    type: feat
    slug: tracker
    icon: footprint
    kind: special
    description: It has +8 on Survival checks to track by scent.
    modifiers: [{ stat: skill.survival, value: 8, type: racial, note: tracking by scent }]
  - scent
