name: Fire Elemental, Large
type: npc
slug: fire-elemental-large
icon: fire-silhouette
description: A leaping blaze 16 feet tall that delights in burning things. It cannot enter water. Its reach is 10 ft.
printed:
  cr: 5
  size: large
  creatureType: elemental
  subtypes: [fire, extraplanar]
  alignment: n
  languages: Ignan
  hitDice: [{ count: 8, die: 8 }]
  hp: 60
  initiative: 9
  speed: { land: 50 }
  space: 10
  ac: { total: 18, touch: 14, flatFooted: 13, parts: [{ value: 4, source: natural }] }
  bab: 6
  grapple: 12
  attack: [{ name: slam, bonus: [10], dice: 2d6, flat: 2, extra: [{ amount: 2d6, type: fire }] }]
  fullAttack:
    - [{ name: slam, count: 2, bonus: [10], dice: 2d6, flat: 2, extra: [{ amount: 2d6, type: fire }] }]
  saves: { fort: 5, ref: 11, will: 2 }
  abilities: { str: 14, dex: 21, con: 16, int: 6, wis: 11, cha: 11 }
  skills: { listen: 5, spot: 6 }
  feats: [Dodge, Mobility, Spring Attack]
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
      Whoever it slams catches fire, for 1d6 damage a round for 1d4 rounds (Reflex DC 17 negates); a move action
      puts the flames out. Whoever hits it unarmed or with a natural weapon takes 2d6 fire damage and risks the same.
    actions:
      - intent: harm
        save: { type: ref, result: negates, dc: 14 + @con }
        traits: [fire]
        rides: hit
        when: [weapon:slam]
        effects: [{ kind: damage, amount: 1d6, type: fire, later: { after: 1, unit: round, times: 1d4, alone: true } }]
      - intent: harm
        name: Burn an attacker
        time: free
        range: touch
        save: { type: ref, result: negates, dc: 14 + @con }
        traits: [fire]
        effects:
          - { kind: damage, amount: 2d6, type: fire, on: always }
          - { kind: damage, amount: 1d6, type: fire, later: { after: 1, unit: round, times: 1d4, alone: true } }
      - rides: struck
        when: [melee, natural|unarmed]
        intent: harm
        save: { type: ref, result: negates, dc: 14 + @con }
        traits: [fire]
        effects:
          - { kind: damage, amount: 2d6, type: fire, on: always }
          - { kind: damage, amount: 1d6, type: fire, later: { after: 1, unit: round, times: 1d4, alone: true } }
