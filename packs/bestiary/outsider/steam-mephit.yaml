name: Steam Mephit
type: npc
slug: steam-mephit
icon: steam
description: A hissing, self-important imp that is always first into a fight. It flies with average maneuverability.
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
    - { stat: fastHealing, value: 2 }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
  spellLike:
    - { name: Hourly Spell-Like Ability, grants: [{ spell: blur, casterLevel: 3, note: once an hour }] }
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description:
      Once every 1d4 rounds, a 10-ft cone of steam deals 1d4 fire damage (Reflex DC 12 half). A living creature
      that fails also has −4 AC and −2 on attacks for 3 rounds, unless it is protected from fire.
    actions:
      - area: { shape: cone, size: 10 }
        intent: harm
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 12 + @con }
        effects:
          - { kind: damage, amount: 1d4, type: fire }
          - kind: lasting
            modifiers: [{ stat: ac, value: -4 }, { stat: attack, value: -2 }]
            length: 3
            unit: round
            when: [vs:living]
  - slug: summon
    name: Summon Mephit
    note: One more steam mephit, with a 25% chance. The newcomer cannot summon for an hour.
    actions: [{ cost: { by: uses }, traits: [summoning] }]
    uses: 1
  - name: Fast Healing
    type: feat
    slug: fast-healing
    icon: regeneration
    kind: special
    description:
      It regains 2 hit points a round, but only in hot, damp air or while touching boiling water. Switch this on
      while that is so.
    toggle: switch
    modifiers: [{ stat: fastHealing, value: -2, when: ["!on"] }]
  - name: Boiling Rain
    type: feat
    slug: boiling-rain
    icon: heavy-rain
    kind: special
    description: Once a day, living creatures in a 20-ft square take 2d6 fire damage (Reflex DC 14 half; caster level 6).
    uses: 1
    actions:
      - cost: { by: uses }
        range: special
        targets: 16
        only: [vs:living]
        sr: true
        intent: harm
        traits: [fire]
        save: { type: ref, result: half, dc: 12 + @cha }
        effects: [{ kind: damage, amount: 2d6, type: fire }]
  - name: Empowered Strikes
    type: feat
    slug: empowered-strikes
    icon: shining-claw
    kind: special
    description: Its natural weapons count as magic against damage reduction.
    modifiers: [{ stat: strikes.magic, when: [natural] }]
