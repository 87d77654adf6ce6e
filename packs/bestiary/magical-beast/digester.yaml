name: Digester
type: npc
slug: digester
icon: acid-blob
description: A fast, two-legged hunter that is nearly always hungry. It sprays prey with acid and kicks until it can spray again.
printed:
  cr: 6
  size: medium
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 8, die: 10 }]
  hp: 68
  initiative: 6
  speed: { land: 60 }
  space: 5
  ac: { total: 17, touch: 12, flatFooted: 15, parts: [{ value: 5, source: natural }] }
  bab: 8
  grapple: 11
  attack: [{ name: claw, bonus: [11], dice: 1d8, flat: 4 }]
  fullAttack: [[{ name: claw, bonus: [11], dice: 1d8, flat: 4 }]]
  saves: { fort: 9, ref: 10, will: 3 }
  abilities: { str: 17, dex: 15, con: 17, int: 2, wis: 12, cha: 10 }
  skills: { hide: 9, listen: 6, jump: 21, spot: 6 }
  feats: [Alertness, Improved Initiative, Lightning Reflexes]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.acid }
    - { stat: sense.lowLight }
    - { stat: sense.scent }
items:
  - name: Acid Spray
    type: feat
    slug: acid-spray
    icon: acid-blob
    kind: special
    description:
      Every 1d4 rounds it sprays a 20-foot cone for 4d8 acid damage, or one target within 5 feet for 8d8 (Reflex
      DC 17 half).
    actions:
      - intent: harm
        name: Cone
        area: { shape: cone, size: 20 }
        save: { type: ref, result: half, dc: 14 + @con }
        traits: [acid]
        effects: [{ kind: damage, amount: 4d8, type: acid }]
      - intent: harm
        name: Stream
        feet: 5
        save: { type: ref, result: half, dc: 14 + @con }
        traits: [acid]
        range: feet
        effects: [{ kind: damage, amount: 8d8, type: acid }]
  - scent
