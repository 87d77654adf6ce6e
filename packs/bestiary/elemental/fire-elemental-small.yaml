name: Fire Elemental, Small
type: npc
slug: fire-elemental-small
icon: fire-silhouette
description: A leaping blaze 4 feet tall that delights in burning things. It cannot enter water.
printed:
  cr: 1
  size: small
  creatureType: elemental
  subtypes: [fire, extraplanar]
  alignment: n
  languages: Ignan
  hitDice: [{ count: 2, die: 8 }]
  hp: 9
  initiative: 5
  speed: { land: 50 }
  space: 5
  ac: { total: 15, touch: 12, flatFooted: 14, parts: [{ value: 3, source: natural }] }
  bab: 1
  grapple: -3
  attack: [{ name: slam, bonus: [3], dice: 1d4, extra: [{ amount: 1d4, type: fire }] }]
  fullAttack: [[{ name: slam, bonus: [3], dice: 1d4, extra: [{ amount: 1d4, type: fire }] }]]
  saves: { fort: 0, ref: 4, will: 0 }
  abilities: { str: 10, dex: 13, con: 10, int: 4, wis: 11, cha: 11 }
  skills: { listen: 2, spot: 3 }
  feats: [Dodge]
  bonusFeats: [Improved Initiative, Weapon Finesse]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: immune.fire }, { stat: vulnerable.cold }]
items:
  - name: Burn
    type: feat
    slug: burn
    icon: flame
    kind: special
    description:
      Whoever it slams catches fire, for 1d6 damage a round for 1d4 rounds (Reflex DC 11 negates); a move action
      puts the flames out. Whoever hits it unarmed or with a natural weapon takes 1d4 fire damage and risks the same.
    actions:
      - intent: harm
        save: { type: ref, result: negates, dc: 11 + @con }
        traits: [fire]
        rides: hit
        when: [weapon:slam]
        effects: [{ kind: damage, amount: 1d6, type: fire, later: { after: 1, unit: round, times: 1d4, alone: true } }]
      - intent: harm
        name: Burn an attacker
        time: free
        range: touch
        save: { type: ref, result: negates, dc: 11 + @con }
        traits: [fire]
        effects:
          - { kind: damage, amount: 1d4, type: fire, on: always }
          - { kind: damage, amount: 1d6, type: fire, later: { after: 1, unit: round, times: 1d4, alone: true } }
      - rides: struck
        when: [melee, natural|unarmed]
        intent: harm
        save: { type: ref, result: negates, dc: 11 + @con }
        traits: [fire]
        effects:
          - { kind: damage, amount: 1d4, type: fire, on: always }
          - { kind: damage, amount: 1d6, type: fire, later: { after: 1, unit: round, times: 1d4, alone: true } }
