name: Water Mephit
type: npc
slug: water-mephit
icon: water-splash
description: A fish-scaled winged imp whose jokes never stop. It flies with average maneuverability.
printed:
  cr: 3
  size: small
  creatureType: outsider
  subtypes: [extraplanar, water]
  alignment: n
  languages: Common, Aquan
  hitDice: [{ count: 3, die: 8 }]
  hp: 19
  initiative: 0
  speed: { land: 30, fly: 40, swim: 30 }
  space: 5
  ac: { total: 16, touch: 11, flatFooted: 16, parts: [{ value: 5, source: natural }] }
  bab: 3
  grapple: 1
  attack: [{ name: claw, bonus: [6], dice: 1d3, flat: 2 }]
  fullAttack: [[{ name: claw, count: 2, bonus: [6], dice: 1d3, flat: 2 }]]
  saves: { fort: 4, ref: 3, will: 3 }
  abilities: { str: 14, dex: 10, con: 13, int: 6, wis: 11, cha: 15 }
  skills:
    bluff: 8
    escape-artist: 6
    hide: 10
    listen: 6
    diplomacy: 4
    disguise: 2
    move-silently: 6
    spot: 6
    swim: 10
    use-rope: 0
  feats: [Power Attack, Toughness]
  modifiers:
    - { stat: dr.magic, value: 5 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: fastHealing, value: 2 }
  spellLike:
    - { name: Hourly Spell-Like Ability, grants: [{ spell: acid-arrow, casterLevel: 3, note: once an hour }] }
    - { grants: [{ spell: stinking-cloud, perDay: 1, casterLevel: 6, dc: 15 }] }
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: Once every 1d4 rounds, a 15-ft cone of caustic spray deals 1d8 acid damage (Reflex DC 13 half).
    actions:
      - area: { shape: cone, size: 15 }
        intent: harm
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 12 + @con }
        effects: [{ kind: damage, amount: 1d8, type: acid }]
  - slug: summon
    name: Summon Mephit
    note: One more water mephit, with a 25% chance. The newcomer cannot summon for an hour.
    actions: [{ cost: { by: uses }, traits: [summoning] }]
    uses: 1
  - name: Fast Healing
    type: feat
    slug: fast-healing
    icon: regeneration
    kind: special
    description: It regains 2 hit points a round, but only in rain or waist-deep water. Switch this on while that is so.
    toggle: switch
    modifiers: [{ stat: fastHealing, value: -2, when: ["!on"] }]
  - name: Empowered Strikes
    type: feat
    slug: empowered-strikes
    icon: shining-claw
    kind: special
    description: Its natural weapons count as magic against damage reduction.
    modifiers: [{ stat: strikes.magic, when: [natural] }]
