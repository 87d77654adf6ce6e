name: Behir
type: npc
slug: behir
icon: sea-serpent
description: A blue, twelve-legged serpent 40 feet long. It coils round or swallows single foes, and breathes lightning
  at crowds. Its reach is 10 ft.
printed:
  cr: 8
  size: huge
  creatureType: magical-beast
  alignment: n
  languages: Common
  hitDice: [{ count: 9, die: 10 }]
  hp: 94
  initiative: 1
  speed: { land: 40, climb: 15 }
  space: 15
  ac: { total: 20, touch: 9, flatFooted: 19, parts: [{ value: 11, source: natural }] }
  bab: 9
  grapple: 25
  attack: [{ name: bite, bonus: [15], dice: 2d4, flat: 12 }]
  fullAttack: [[{ name: bite, bonus: [15], dice: 2d4, flat: 12 }]]
  saves: { fort: 11, ref: 7, will: 5 }
  abilities: { str: 26, dex: 13, con: 21, int: 7, wis: 14, cha: 12 }
  skills: { climb: 16, hide: 5, listen: 4, spot: 4, survival: 2 }
  feats: [Alertness, Cleave, Power Attack, Track]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.electricity }
    - { stat: sense.lowLight }
    - { stat: sense.scent }
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 20-foot line of 7d6 electricity damage (Reflex DC 19 half), once every 10 rounds.
    actions:
      - intent: harm
        area: { shape: line, size: 20 }
        save: { type: ref, result: half, dc: 14 + @con }
        traits: [breath, electricity]
        effects: [{ kind: damage, amount: 7d6, type: electricity }]
  - { slug: improved-grab, note: "With its bite, against a foe of any size." }
  - slug: constrict
    note: 2d8+8 damage. It can rake that foe as well.
    actions: [{ intent: harm, time: free, effects: [{ kind: damage, amount: 2d8 + @str, type: bludgeoning }] }]
  - slug: rake
    note: +15 to hit, 1d4+4 damage each. It has six rakes, not two.
    actions:
      - intent: harm
        time: free
        attack: melee
        attackBonus: "@bab + @str - 2"
        shots: 6
        effects: [{ kind: damage, amount: 1d4 + @str / 2, type: slashing }]
  - slug: swallow-whole
    note: 2d8+8 plus 8 acid damage a round. A Medium or smaller foe. Cutting a way out takes 25 damage against AC 15. It
      holds 2 Medium or 8 Small creatures, and after a swallow can use Cleave to bite and grab another.
    actions:
      - intent: harm
        time: free
        targets: 8
        effects:
          - { kind: damage, amount: 2d8 + @str, type: bludgeoning }
          - { kind: damage, amount: 8, type: acid }
  - name: Can’t Be Tripped
    type: feat
    slug: cant-be-tripped
    icon: sparkles
    kind: special
    description: No trip attempt works on it.
  - scent
