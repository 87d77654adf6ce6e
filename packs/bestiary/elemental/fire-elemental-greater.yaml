name: Fire Elemental, Greater
type: npc
slug: fire-elemental-greater
icon: fire-silhouette
description: A leaping blaze 36 feet tall that delights in burning things. It cannot enter water. Its reach is 15 ft.
printed:
  cr: 9
  size: huge
  creatureType: elemental
  subtypes: [fire, extraplanar]
  alignment: n
  languages: Ignan
  hitDice: [{ count: 21, die: 8 }]
  hp: 178
  initiative: 12
  speed: { land: 60 }
  space: 15
  ac: { total: 24, touch: 16, flatFooted: 16, parts: [{ value: 8, source: natural }] }
  bab: 15
  grapple: 28
  attack: [{ name: slam, bonus: [22], dice: 2d8, flat: 5, extra: [{ amount: 2d8, type: fire }] }]
  fullAttack:
    - [{ name: slam, count: 2, bonus: [22], dice: 2d8, flat: 5, extra: [{ amount: 2d8, type: fire }] }]
  saves: { fort: 11, ref: 20, will: 9 }
  abilities: { str: 20, dex: 27, con: 18, int: 6, wis: 11, cha: 11 }
  skills: { listen: 14, spot: 14 }
  feats:
    - Alertness
    - Blind-Fight
    - Combat Reflexes
    - Dodge
    - Iron Will
    - Mobility
    - Spring Attack
    - Weapon Focus (slam)
  bonusFeats: [Improved Initiative, Weapon Finesse]
  modifiers:
    - { stat: dr.none, value: 10 }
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
      Whoever it slams catches fire, for 1d6 damage a round for 1d4 rounds (Reflex DC 24 negates); a move action
      puts the flames out. Whoever hits it unarmed or with a natural weapon takes 2d8 fire damage and risks the same.
    actions:
      - intent: harm
        save: { type: ref, result: negates, dc: 20 + @con }
        traits: [fire]
        rides: hit
        when: [weapon:slam]
        effects: [{ kind: damage, amount: 1d6, type: fire, later: { after: 1, unit: round, times: 1d4, alone: true } }]
      - intent: harm
        name: Burn an attacker
        time: free
        range: touch
        save: { type: ref, result: negates, dc: 20 + @con }
        traits: [fire]
        effects:
          - { kind: damage, amount: 2d8, type: fire, on: always }
          - { kind: damage, amount: 1d6, type: fire, later: { after: 1, unit: round, times: 1d4, alone: true } }
      - rides: struck
        when: [melee, natural|unarmed]
        intent: harm
        save: { type: ref, result: negates, dc: 20 + @con }
        traits: [fire]
        effects:
          - { kind: damage, amount: 2d8, type: fire, on: always }
          - { kind: damage, amount: 1d6, type: fire, later: { after: 1, unit: round, times: 1d4, alone: true } }
