name: Magmin
type: npc
slug: magmin
icon: fire-silhouette
description: A squat figure of molten rock, wrapped in flame. It sets things alight for fun and runs when hurt.
printed:
  cr: 3
  size: small
  creatureType: elemental
  subtypes: [fire, extraplanar]
  alignment: cn
  languages: Ignan
  hitDice: [{ count: 2, die: 8 }]
  hp: 11
  initiative: 0
  speed: { land: 30 }
  space: 5
  ac: { total: 17, touch: 11, flatFooted: 17, parts: [{ value: 6, source: natural }] }
  bab: 1
  grapple: -1
  attack:
    - { name: burning touch, bonus: [4], touch: true, dice: 1d8, type: fire, plus: [combustion] }
    - { name: slam, bonus: [4], dice: 1d3, flat: 3, plus: [combustion] }
  fullAttack:
    - [{ name: burning touch, bonus: [4], touch: true, dice: 1d8, type: fire, plus: [combustion] }]
    - [{ name: slam, bonus: [4], dice: 1d3, flat: 3, plus: [combustion] }]
  saves: { fort: 3, ref: 3, will: 0 }
  abilities: { str: 15, dex: 11, con: 13, int: 8, wis: 10, cha: 10 }
  skills: { climb: 4, spot: 3 }
  feats: [Great Fortitude]
  modifiers:
    - { stat: dr.magic, value: 5 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
items:
  - name: Combustion
    type: feat
    slug: combustion
    icon: flame
    kind: special
    description:
      Whoever it touches takes 1d8 more fire damage (Reflex DC 12 negates), and the same each round until 1d4+2
      rounds after its last hit. Its touch also lights anything that burns.
    actions:
      - rides: hit
        when: [weapon:burning-touch|weapon:slam]
        partial: true
        intent: harm
        traits: [fire]
        save: { type: ref, result: negates, dc: 11 + @con }
        effects: [{ kind: damage, amount: 1d8, type: fire }]
      - name: Still burning
        time: free
        range: special
        intent: harm
        traits: [fire]
        effects: [{ kind: damage, amount: 1d8, type: fire }]
  - name: Fiery Aura
    type: feat
    slug: fiery-aura
    icon: heat-haze
    kind: special
    description: Each round, everyone within 20 ft takes 1d6 fire damage (Fortitude DC 12 negates).
    actions:
      - time: free
        area: { shape: burst, size: 20, centred: true }
        intent: harm
        traits: [fire]
        save: { type: fort, result: negates, dc: 11 + @con }
        effects: [{ kind: damage, amount: 1d6, type: fire }]
  - name: Melt Weapons
    type: feat
    slug: melt-weapons
    icon: melting-metal
    kind: special
    description: A metal weapon that hits it melts, unless the weapon makes a DC 12 Fortitude save.
    actions:
      - name: Melt
        time: free
        partial: true
        intent: harm
        save: { type: fort, result: negates, dc: 11 + @con, object: true }
      - name: A metal weapon melts
        rides: struck
        when: [melee, manufactured]
        intent: harm
        partial: true
        save: { type: fort, result: negates, dc: 11 + @con, object: true }
  - name: Empowered Strikes
    type: feat
    slug: empowered-strikes
    icon: shining-claw
    kind: special
    description: Its natural weapons count as magic against damage reduction.
    modifiers: [{ stat: strikes.magic, when: [natural] }]
