name: Air Elemental, Huge
type: npc
slug: air-elemental-huge
icon: tornado
description: A living wind 32 feet tall, and the swiftest thing in the sky. Its reach is 15 ft. It flies with perfect
  maneuverability.
printed:
  cr: 7
  size: huge
  creatureType: elemental
  subtypes: [air, extraplanar]
  alignment: n
  languages: Auran
  hitDice: [{ count: 16, die: 8 }]
  hp: 136
  initiative: 13
  speed: { fly: 100 }
  space: 15
  ac: { total: 21, touch: 17, flatFooted: 12, parts: [{ value: 4, source: natural }] }
  bab: 12
  grapple: 24
  attack: [{ name: slam, bonus: [19], dice: 2d8, flat: 4 }]
  fullAttack: [[{ name: slam, count: 2, bonus: [19], dice: 2d8, flat: 4 }]]
  saves: { fort: 9, ref: 19, will: 5 }
  abilities: { str: 18, dex: 29, con: 18, int: 6, wis: 11, cha: 11 }
  skills: { listen: 11, spot: 12 }
  feats: [Alertness, Combat Reflexes, Dodge, Flyby Attack, Mobility, Spring Attack]
  bonusFeats: [Improved Initiative, Weapon Finesse]
  modifiers: [{ stat: dr.none, value: 5 }, { stat: sense.darkvision, value: 60 }]
items:
  - name: Whirlwind
    type: feat
    slug: whirlwind
    icon: tornado
    kind: special
    description: >-
      Once every 10 minutes it becomes a whirlwind 10 to 50 feet tall for up to 8 rounds. It moves at its fly speed,
      provokes no attacks and makes none. A smaller creature it touches takes 2d8 damage (Reflex DC 22 negates), and is
      swept up unless it makes a second save.


      Those caught take 2d8 a round, have −4 Dexterity and −2 on attacks, and need Concentration (DC 15 + spell level)
      to cast. Fliers can save each round to get out. Touching the ground raises a cloud half as wide as it is tall,
      which hides everything beyond 5 feet.
    actions:
      - intent: harm
        name: Batter
        time: free
        range: touch
        targets: 20
        save: { type: ref, result: negates, dc: 18 + @str }
        effects: [{ kind: damage, amount: 2d8 }]
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium|vs:large]
      - intent: harm
        name: Sweep up
        time: free
        range: touch
        targets: 20
        partial: true
        save: { type: ref, result: negates, dc: 18 + @str }
        effects:
          - kind: lasting
            modifiers: [{ stat: dex, value: -4 }, { stat: attack, value: -2 }, { stat: immobile }]
            length: 1
            unit: round
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium|vs:large]
      - intent: harm
        name: A round inside
        time: free
        range: touch
        targets: 20
        effects:
          - { kind: damage, amount: 2d8 }
          - kind: lasting
            modifiers: [{ stat: dex, value: -4 }, { stat: attack, value: -2 }, { stat: immobile }]
            length: 1
            unit: round
  - air-mastery
