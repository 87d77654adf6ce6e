name: Salt Mephit
type: npc
slug: salt-mephit
icon: crystal-growth
description: A sneering imp of white crystal that hates all moisture. It flies with average maneuverability.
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
    listen: 6
    diplomacy: 4
    disguise: 2
    move-silently: 5
    spot: 6
    use-rope: -1
  feats: [Power Attack, Toughness]
  modifiers:
    - { stat: dr.magic, value: 5 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: fastHealing, value: 2 }
  spellLike:
    - name: Hourly Spell-Like Ability
      grants: [{ spell: glitterdust, casterLevel: 3, dc: 14, note: once an hour }]
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description:
      Once every 1d4 rounds, a 10-ft cone of salt deals 1d4 damage (Reflex DC 13 half). A living creature that
      fails also has −4 AC and −2 on attacks for 3 rounds.
    actions:
      - area: { shape: cone, size: 10 }
        intent: harm
        traits: [breath]
        save: { type: ref, result: half, dc: 12 + @con }
        effects:
          - { kind: damage, amount: 1d4 }
          - kind: lasting
            modifiers: [{ stat: ac, value: -4 }, { stat: attack, value: -2 }]
            length: 3
            unit: round
            when: [vs:living]
  - slug: summon
    name: Summon Mephit
    note: One more salt mephit, with a 25% chance. The newcomer cannot summon for an hour.
    actions: [{ cost: { by: uses }, traits: [summoning] }]
    uses: 1
  - name: Fast Healing
    type: feat
    slug: fast-healing
    icon: regeneration
    kind: special
    description: It regains 2 hit points a round, but only somewhere arid. Switch this on while that is so.
    toggle: switch
    modifiers: [{ stat: fastHealing, value: -2, when: ["!on"] }]
  - name: Desiccate
    type: feat
    slug: desiccate
    icon: desert
    kind: special
    description:
      Once a day, living creatures within 20 ft take 2d8 damage (Fortitude DC 14 half; caster level 6). Plants
      and aquatic creatures save at −2, which is not counted for you.
    uses: 1
    actions:
      - cost: { by: uses }
        area: { shape: burst, size: 20, centred: true }
        only: [vs:living]
        sr: true
        partial: true
        intent: harm
        save: { type: fort, result: half, dc: 12 + @cha }
        effects: [{ kind: damage, amount: 2d8 }]
  - name: Empowered Strikes
    type: feat
    slug: empowered-strikes
    icon: shining-claw
    kind: special
    description: Its natural weapons count as magic against damage reduction.
    modifiers: [{ stat: strikes.magic, when: [natural] }]
