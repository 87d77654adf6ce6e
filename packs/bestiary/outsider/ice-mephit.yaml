name: Ice Mephit
type: npc
slug: ice-mephit
icon: ice-golem
description: An aloof winged imp that looks carved from frost. It flies with perfect maneuverability.
printed:
  cr: 3
  size: small
  creatureType: outsider
  subtypes: [air, cold, extraplanar]
  alignment: n
  languages: Common, Auran
  hitDice: [{ count: 3, die: 8 }]
  hp: 13
  initiative: 7
  speed: { land: 30, fly: 50 }
  space: 5
  ac: { total: 18, touch: 14, flatFooted: 15, parts: [{ value: 4, source: natural }] }
  bab: 3
  grapple: -1
  attack: [{ name: claw, bonus: [4], dice: 1d3, extra: [{ amount: 1d4, type: cold }] }]
  fullAttack: [[{ name: claw, count: 2, bonus: [4], dice: 1d3, extra: [{ amount: 1d4, type: cold }] }]]
  saves: { fort: 3, ref: 6, will: 3 }
  abilities: { str: 10, dex: 17, con: 10, int: 6, wis: 11, cha: 15 }
  skills:
    bluff: 8
    escape-artist: 9
    hide: 13
    listen: 6
    diplomacy: 4
    disguise: 2
    move-silently: 9
    spot: 6
    use-rope: 3
  feats: [Dodge, Improved Initiative]
  modifiers:
    - { stat: dr.magic, value: 5 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: fastHealing, value: 2 }
    - { stat: immune.cold }
    - { stat: vulnerable.fire }
  spellLike:
    - name: Hourly Spell-Like Ability
      grants: [{ spell: magic-missile, casterLevel: 3, note: once an hour }]
    - { grants: [{ spell: chill-metal, perDay: 1, casterLevel: 6, dc: 14 }] }
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description:
      Once every 1d4 rounds, a 10-ft cone of ice splinters deals 1d4 cold damage (Reflex DC 12 half). A living
      creature that fails also has −4 AC and −2 on attacks for 3 rounds, unless it is protected from cold.
    actions:
      - area: { shape: cone, size: 10 }
        intent: harm
        traits: [breath, cold]
        save: { type: ref, result: half, dc: 12 + @con }
        effects:
          - { kind: damage, amount: 1d4, type: cold }
          - kind: lasting
            modifiers: [{ stat: ac, value: -4 }, { stat: attack, value: -2 }]
            length: 3
            unit: round
            when: [vs:living]
  - slug: summon
    name: Summon Mephit
    note: One more ice mephit, with a 25% chance. The newcomer cannot summon for an hour.
    actions: [{ cost: { by: uses }, traits: [summoning] }]
    uses: 1
  - name: Fast Healing
    type: feat
    slug: fast-healing
    icon: regeneration
    kind: special
    description:
      It regains 2 hit points a round, but only in freezing weather or while touching a Tiny or larger piece of
      ice. Switch this on while that is so.
    toggle: switch
    modifiers: [{ stat: fastHealing, value: -2, when: ["!on"] }]
  - name: Empowered Strikes
    type: feat
    slug: empowered-strikes
    icon: shining-claw
    kind: special
    description: Its natural weapons count as magic against damage reduction.
    modifiers: [{ stat: strikes.magic, when: [natural] }]
