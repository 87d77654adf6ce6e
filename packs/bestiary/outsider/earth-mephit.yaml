name: Earth Mephit
type: npc
slug: earth-mephit
icon: rock-golem
description: A stolid winged imp of living stone that can swell to twice its height. It flies with average maneuverability.
printed:
  cr: 3
  size: small
  creatureType: outsider
  subtypes: [earth, extraplanar]
  alignment: n
  languages: Common, Terran
  hitDice: [{ count: 3, die: 8 }]
  hp: 19
  initiative: -1
  speed: { land: 30, fly: 40 }
  space: 5
  ac: { total: 16, touch: 10, flatFooted: 16, parts: [{ value: 6, source: natural }] }
  bab: 3
  grapple: 2
  attack: [{ name: claw, bonus: [7], dice: 1d3, flat: 3 }]
  fullAttack: [[{ name: claw, count: 2, bonus: [7], dice: 1d3, flat: 3 }]]
  saves: { fort: 4, ref: 2, will: 3 }
  abilities: { str: 17, dex: 8, con: 13, int: 6, wis: 11, cha: 15 }
  skills:
    bluff: 8
    escape-artist: 5
    hide: 9
    diplomacy: 4
    disguise: 2
    intimidate: 4
    listen: 6
    move-silently: 5
    spot: 6
    use-rope: -1
  feats: [Power Attack, Toughness]
  modifiers:
    - { stat: dr.magic, value: 5 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: fastHealing, value: 2 }
  spellLike: [{ grants: [{ spell: soften-earth-and-stone, perDay: 1, casterLevel: 6 }] }]
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: Once every 1d4 rounds, a 15-ft cone of gravel deals 1d8 damage (Reflex DC 13 half).
    actions:
      - area: { shape: cone, size: 15 }
        intent: harm
        traits: [breath]
        save: { type: ref, result: half, dc: 12 + @con }
        effects: [{ kind: damage, amount: 1d8 }]
  - slug: summon
    name: Summon Mephit
    note: One more earth mephit, with a 25% chance. The newcomer cannot summon for an hour.
    actions: [{ cost: { by: uses }, traits: [summoning] }]
    uses: 1
  - name: Fast Healing
    type: feat
    slug: fast-healing
    icon: regeneration
    kind: special
    description: It regains 2 hit points a round, but only underground or buried to the waist. Switch this on while that is so.
    toggle: switch
    modifiers: [{ stat: fastHealing, value: -2, when: ["!on"] }]
  - name: Change Size
    type: feat
    slug: change-size
    icon: growth
    kind: special
    description: Once an hour it grows for 6 minutes, as if by [enlarge person](slug:enlarge-person).
    actions:
      - range: personal
        duration: { kind: timed, length: 6, unit: minute, dismissible: true }
        intent: help
        effects:
          - kind: lasting
            modifiers:
              - { stat: size, value: 1 }
              - { stat: str, value: 2, type: size }
              - { stat: dex, value: -2, type: size }
  - name: Empowered Strikes
    type: feat
    slug: empowered-strikes
    icon: shining-claw
    kind: special
    description: Its natural weapons count as magic against damage reduction.
    modifiers: [{ stat: strikes.magic, when: [natural] }]
