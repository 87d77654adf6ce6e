name: Fire Mephit
type: npc
slug: fire-mephit
icon: imp-laugh
description: A cackling winged imp sheathed in flame. It flies with average maneuverability.
printed:
  cr: 3
  size: small
  creatureType: outsider
  subtypes: [extraplanar, fire]
  alignment: n
  languages: Common, Ignan
  hitDice: [{ count: 3, die: 8 }]
  hp: 13
  initiative: 5
  speed: { land: 30, fly: 50 }
  space: 5
  ac: { total: 16, touch: 12, flatFooted: 15, parts: [{ value: 4, source: natural }] }
  bab: 3
  grapple: -1
  attack: [{ name: claw, bonus: [4], dice: 1d3, extra: [{ amount: 1d4, type: fire }] }]
  fullAttack: [[{ name: claw, count: 2, bonus: [4], dice: 1d3, extra: [{ amount: 1d4, type: fire }] }]]
  saves: { fort: 3, ref: 4, will: 3 }
  abilities: { str: 10, dex: 13, con: 10, int: 6, wis: 11, cha: 15 }
  skills:
    bluff: 8
    escape-artist: 7
    hide: 11
    listen: 6
    diplomacy: 4
    disguise: 2
    move-silently: 7
    spot: 6
    use-rope: 1
  feats: [Dodge, Improved Initiative]
  modifiers:
    - { stat: dr.magic, value: 5 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.fire }
    - { stat: fastHealing, value: 2 }
    - { stat: vulnerable.cold }
  spellLike:
    - name: Hourly Spell-Like Ability
      grants: [{ spell: scorching-ray, casterLevel: 3, dc: 14, note: once an hour }]
    - { grants: [{ spell: heat-metal, perDay: 1, casterLevel: 6, dc: 14 }] }
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: Once every 1d4 rounds, a 15-ft cone of flame deals 1d8 fire damage (Reflex DC 12 half).
    actions:
      - area: { shape: cone, size: 15 }
        intent: harm
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 12 + @con }
        effects: [{ kind: damage, amount: 1d8, type: fire }]
  - slug: summon
    name: Summon Mephit
    note: One more fire mephit, with a 25% chance. The newcomer cannot summon for an hour.
    actions: [{ cost: { by: uses }, traits: [summoning] }]
    uses: 1
  - name: Fast Healing
    type: feat
    slug: fast-healing
    icon: regeneration
    kind: special
    description:
      It regains 2 hit points a round, but only while touching a fire of torch size or more. Switch this on while
      that is so.
    toggle: switch
    modifiers: [{ stat: fastHealing, value: -2, when: ["!on"] }]
  - name: Empowered Strikes
    type: feat
    slug: empowered-strikes
    icon: shining-claw
    kind: special
    description: Its natural weapons count as magic against damage reduction.
    modifiers: [{ stat: strikes.magic, when: [natural] }]
