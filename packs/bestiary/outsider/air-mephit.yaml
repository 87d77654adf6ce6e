name: Air Mephit
type: npc
slug: air-mephit
icon: whirlwind
description: A flighty, cloud-pale imp of elemental air that weighs next to nothing. It flies with perfect maneuverability.
printed:
  cr: 3
  size: small
  creatureType: outsider
  subtypes: [air, extraplanar]
  alignment: n
  languages: Common, Auran
  hitDice: [{ count: 3, die: 8 }]
  hp: 13
  initiative: 7
  speed: { land: 30, fly: 60 }
  space: 5
  ac: { total: 17, touch: 14, flatFooted: 14, parts: [{ value: 3, source: natural }] }
  bab: 3
  grapple: -1
  attack: [{ name: claw, bonus: [4], dice: 1d3 }]
  fullAttack: [[{ name: claw, count: 2, bonus: [4], dice: 1d3 }]]
  saves: { fort: 3, ref: 6, will: 3 }
  abilities: { str: 10, dex: 17, con: 10, int: 6, wis: 11, cha: 15 }
  skills:
    bluff: 8
    escape-artist: 9
    hide: 13
    diplomacy: 4
    disguise: 2
    intimidate: 4
    listen: 6
    move-silently: 9
    spot: 6
    use-rope: 3
  feats: [Dodge, Improved Initiative]
  modifiers:
    - { stat: dr.magic, value: 5 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: fastHealing, value: 2 }
  spellLike:
    - { name: Hourly Spell-Like Ability, grants: [{ spell: blur, casterLevel: 3, note: once an hour }] }
    - { grants: [{ spell: gust-of-wind, perDay: 1, casterLevel: 6, dc: 14 }] }
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: Once every 1d4 rounds, a 15-ft cone of grit deals 1d8 damage (Reflex DC 12 half).
    actions:
      - area: { shape: cone, size: 15 }
        intent: harm
        traits: [breath]
        save: { type: ref, result: half, dc: 12 + @con }
        effects: [{ kind: damage, amount: 1d8 }]
  - slug: summon
    name: Summon Mephit
    note: One more air mephit, with a 25% chance. The newcomer cannot summon for an hour.
    actions: [{ cost: { by: uses }, traits: [summoning] }]
    uses: 1
  - name: Fast Healing
    type: feat
    slug: fast-healing
    icon: regeneration
    kind: special
    description:
      It regains 2 hit points a round, but only in moving air, even that of its own wings. Switch this on while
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
