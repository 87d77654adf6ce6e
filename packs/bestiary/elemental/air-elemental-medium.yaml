name: Air Elemental, Medium
type: npc
slug: air-elemental-medium
icon: tornado
description: A living wind 8 feet tall, and the swiftest thing in the sky. It flies with perfect maneuverability.
printed:
  cr: 3
  size: medium
  creatureType: elemental
  subtypes: [air, extraplanar]
  alignment: n
  languages: Auran
  hitDice: [{ count: 4, die: 8 }]
  hp: 26
  initiative: 9
  speed: { fly: 100 }
  space: 5
  ac: { total: 18, touch: 15, flatFooted: 13, parts: [{ value: 3, source: natural }] }
  bab: 3
  grapple: 4
  attack: [{ name: slam, bonus: [8], dice: 1d6, flat: 1 }]
  fullAttack: [[{ name: slam, bonus: [8], dice: 1d6, flat: 1 }]]
  saves: { fort: 3, ref: 9, will: 1 }
  abilities: { str: 12, dex: 21, con: 14, int: 4, wis: 11, cha: 11 }
  skills: { listen: 3, spot: 4 }
  feats: [Dodge, Flyby Attack]
  bonusFeats: [Improved Initiative, Weapon Finesse]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - name: Whirlwind
    type: feat
    slug: whirlwind
    icon: tornado
    kind: special
    description: >-
      Once every 10 minutes it becomes a whirlwind 10 to 30 feet tall for up to 2 rounds. It moves at its fly speed,
      provokes no attacks and makes none. A smaller creature it touches takes 1d6 damage (Reflex DC 13 negates), and is
      swept up unless it makes a second save.


      Those caught take 1d6 a round, have −4 Dexterity and −2 on attacks, and need Concentration (DC 15 + spell level)
      to cast. Fliers can save each round to get out. Touching the ground raises a cloud half as wide as it is tall,
      which hides everything beyond 5 feet.
    actions:
      - intent: harm
        name: Batter
        time: free
        range: touch
        targets: 20
        save: { type: ref, result: negates, dc: 12 + @str }
        effects: [{ kind: damage, amount: 1d6 }]
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
      - intent: harm
        name: Sweep up
        time: free
        range: touch
        targets: 20
        partial: true
        save: { type: ref, result: negates, dc: 12 + @str }
        effects:
          - kind: lasting
            modifiers: [{ stat: dex, value: -4 }, { stat: attack, value: -2 }, { stat: immobile }]
            length: 1
            unit: round
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
      - intent: harm
        name: A round inside
        time: free
        range: touch
        targets: 20
        effects:
          - { kind: damage, amount: 1d6 }
          - kind: lasting
            modifiers: [{ stat: dex, value: -4 }, { stat: attack, value: -2 }, { stat: immobile }]
            length: 1
            unit: round
  - air-mastery
