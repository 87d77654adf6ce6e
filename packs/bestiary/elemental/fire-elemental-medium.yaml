name: Fire Elemental, Medium
type: npc
slug: fire-elemental-medium
icon: fire-silhouette
description: A leaping blaze 8 feet tall that delights in burning things. It cannot enter water.
printed:
  cr: 3
  size: medium
  creatureType: elemental
  subtypes: [fire, extraplanar]
  alignment: n
  languages: Ignan
  hitDice: [{ count: 4, die: 8 }]
  hp: 26
  initiative: 7
  speed: { land: 50 }
  space: 5
  ac: { total: 16, touch: 13, flatFooted: 13, parts: [{ value: 3, source: natural }] }
  bab: 3
  grapple: 4
  attack: [{ name: slam, bonus: [6], dice: 1d6, flat: 1, extra: [{ amount: 1d6, type: fire }] }]
  fullAttack: [[{ name: slam, bonus: [6], dice: 1d6, flat: 1, extra: [{ amount: 1d6, type: fire }] }]]
  saves: { fort: 3, ref: 7, will: 1 }
  abilities: { str: 12, dex: 17, con: 14, int: 4, wis: 11, cha: 11 }
  skills: { listen: 3, spot: 4 }
  feats: [Dodge, Mobility]
  bonusFeats: [Improved Initiative, Weapon Finesse]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: immune.fire }, { stat: vulnerable.cold }]
items:
  - name: Burn
    type: feat
    slug: burn
    icon: flame
    kind: special
    description:
      Whoever it slams catches fire, for 1d6 damage a round for 1d4 rounds (Reflex DC 14 negates); a move action
      puts the flames out. Whoever hits it unarmed or with a natural weapon takes 1d6 fire damage and risks the same.
    actions:
      - intent: harm
        save: { type: ref, result: negates, dc: 12 + @con }
        traits: [fire]
        rides: hit
        when: [weapon:slam]
        effects: [{ kind: damage, amount: 1d6, type: fire, later: { after: 1, unit: round, times: 1d4, alone: true } }]
      - intent: harm
        name: Burn an attacker
        time: free
        range: touch
        save: { type: ref, result: negates, dc: 12 + @con }
        traits: [fire]
        effects:
          - { kind: damage, amount: 1d6, type: fire, on: always }
          - { kind: damage, amount: 1d6, type: fire, later: { after: 1, unit: round, times: 1d4, alone: true } }
      - rides: struck
        when: [melee, natural|unarmed]
        intent: harm
        save: { type: ref, result: negates, dc: 12 + @con }
        traits: [fire]
        effects:
          - { kind: damage, amount: 1d6, type: fire, on: always }
          - { kind: damage, amount: 1d6, type: fire, later: { after: 1, unit: round, times: 1d4, alone: true } }
