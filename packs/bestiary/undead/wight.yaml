name: Wight
type: npc
slug: wight
icon: cowled
description: A withered corpse with burning eyes, which creeps up in silence and beats the life out of the living.
printed:
  cr: 3
  size: medium
  creatureType: undead
  alignment: le
  languages: Common
  hitDice: [{ count: 4, die: 12 }]
  hp: 26
  initiative: 1
  speed: { land: 30 }
  space: 5
  ac: { total: 15, touch: 11, flatFooted: 14, parts: [{ value: 4, source: natural }] }
  bab: 2
  grapple: 3
  attack: [{ name: slam, bonus: [3], dice: 1d4, flat: 1, plus: [energy drain] }]
  fullAttack: [[{ name: slam, bonus: [3], dice: 1d4, flat: 1, plus: [energy drain] }]]
  saves: { fort: 1, ref: 2, will: 5 }
  abilities: { str: 12, dex: 12, con: null, int: 11, wis: 13, cha: 15 }
  skills: { hide: 8, listen: 7, move-silently: 16, spot: 7 }
  feats: [Alertness, Blind-Fight]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - slug: draining-touch
    note: By slam. 1 negative level; the later save is DC 14.
    actions:
      - rides: hit
        when: [weapon:slam, "!critical"]
        intent: harm
        only: [vs:living]
        traits: [energy-drain]
        effects: [{ kind: levels, amount: 1 }, { kind: temp, amount: 5, to: caster }]
        duration: { kind: timed, length: 1, unit: hour }
      - rides: hit
        when: [weapon:slam, critical]
        intent: harm
        only: [vs:living]
        traits: [energy-drain]
        effects:
          - { kind: levels, amount: 1 }
          - { kind: levels, amount: 1, when: ["!vs:elemental", "!vs:ooze", "!vs:plant", "!vs:swarm"] }
          - { kind: temp, amount: 10, to: caster }
        duration: { kind: timed, length: 1, unit: hour }
  - { slug: create-spawn, note: A humanoid rises as a wight after 1d4 rounds. }
