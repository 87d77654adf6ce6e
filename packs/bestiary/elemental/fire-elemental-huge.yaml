name: Fire Elemental, Huge
type: npc
slug: fire-elemental-huge
icon: fire-silhouette
description: A leaping blaze 32 feet tall that delights in burning things. It cannot enter water. Its reach is 15 ft.
printed:
  cr: 7
  size: huge
  creatureType: elemental
  subtypes: [fire, extraplanar]
  alignment: n
  languages: Ignan
  hitDice: [{ count: 16, die: 8 }]
  hp: 136
  initiative: 11
  speed: { land: 60 }
  space: 15
  ac: { total: 19, touch: 15, flatFooted: 12, parts: [{ value: 4, source: natural }] }
  bab: 12
  grapple: 24
  attack: [{ name: slam, bonus: [17], dice: 2d8, flat: 4, extra: [{ amount: 2d8, type: fire }] }]
  fullAttack:
    - [{ name: slam, count: 2, bonus: [17], dice: 2d8, flat: 4, extra: [{ amount: 2d8, type: fire }] }]
  saves: { fort: 9, ref: 17, will: 7 }
  abilities: { str: 18, dex: 25, con: 18, int: 6, wis: 11, cha: 11 }
  skills: { listen: 11, spot: 12 }
  feats: [Alertness, Combat Reflexes, Dodge, Iron Will, Mobility, Spring Attack]
  bonusFeats: [Improved Initiative, Weapon Finesse]
  modifiers:
    - { stat: dr.none, value: 5 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
items:
  - name: Burn
    type: feat
    slug: burn
    icon: flame
    kind: special
    description:
      Whoever it slams catches fire, for 1d6 damage a round for 1d4 rounds (Reflex DC 22 negates); a move action
      puts the flames out. Whoever hits it unarmed or with a natural weapon takes 2d8 fire damage and risks the same.
    actions:
      - intent: harm
        save: { type: ref, result: negates, dc: 18 + @con }
        traits: [fire]
        rides: hit
        when: [weapon:slam]
        effects: [{ kind: damage, amount: 1d6, type: fire, later: { after: 1, unit: round, times: 1d4, alone: true } }]
      - intent: harm
        name: Burn an attacker
        time: free
        range: touch
        save: { type: ref, result: negates, dc: 18 + @con }
        traits: [fire]
        effects:
          - { kind: damage, amount: 2d8, type: fire, on: always }
          - { kind: damage, amount: 1d6, type: fire, later: { after: 1, unit: round, times: 1d4, alone: true } }
      - rides: struck
        when: [melee, natural|unarmed]
        intent: harm
        save: { type: ref, result: negates, dc: 18 + @con }
        traits: [fire]
        effects:
          - { kind: damage, amount: 2d8, type: fire, on: always }
          - { kind: damage, amount: 1d6, type: fire, later: { after: 1, unit: round, times: 1d4, alone: true } }
