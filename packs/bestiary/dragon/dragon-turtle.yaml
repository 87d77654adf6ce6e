name: Dragon Turtle
type: npc
slug: dragon-turtle
icon: sea-turtle
description: A sea dragon with a green shell up to 25 feet across, which sinks ships that stray into its waters. Its reach is 10 ft.
printed:
  cr: 9
  size: huge
  creatureType: dragon
  subtypes: [aquatic]
  alignment: n
  languages: Aquan, Common, Draconic
  hitDice: [{ count: 12, die: 12 }]
  hp: 138
  initiative: 0
  speed: { land: 20, swim: 30 }
  space: 15
  ac: { total: 25, touch: 8, flatFooted: 25, parts: [{ value: 17, source: natural }] }
  bab: 12
  grapple: 28
  attack: [{ name: bite, bonus: [18], dice: 4d6, flat: 8 }]
  fullAttack:
    - - { name: bite, bonus: [18], dice: 4d6, flat: 8 }
      - { name: claw, count: 2, bonus: [13], dice: 2d8, flat: 4 }
  saves: { fort: 13, ref: 8, will: 9 }
  abilities: { str: 27, dex: 10, con: 21, int: 12, wis: 13, cha: 12 }
  skills:
    diplomacy: 3
    hide: 7
    intimidate: 16
    listen: 16
    search: 16
    sense-motive: 16
    spot: 16
    survival: 16
    swim: 21
  feats: [Blind-Fight, Cleave, Improved Bull Rush, Power Attack, Snatch]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.fire }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: sense.lowLight }
    - { stat: sense.scent }
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description:
      Every 1d4 rounds, above or below water, it breathes steam 50 feet long, 25 wide and 20 high for 12d6 fire
      damage (Reflex DC 21 half). Target those in the cloud.
    actions:
      - intent: harm
        feet: 50
        targets: 50
        save: { type: ref, result: half, dc: 16 + @con }
        traits: [breath, fire]
        range: feet
        effects: [{ kind: damage, amount: 12d6, type: fire }]
  - name: Capsize
    type: feat
    slug: capsize
    icon: sparkles
    kind: special
    description:
      Surfacing under a vessel overturns it 95% of the time if it is under 20 feet long, 50% up to 60 feet, and
      20% beyond that.
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a +8 bonus on Hide checks while submerged.
    modifiers: [{ stat: skill.hide, value: 8, type: racial, note: while submerged }]
  - scent
