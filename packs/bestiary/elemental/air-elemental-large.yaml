name: Air Elemental, Large
type: npc
slug: air-elemental-large
icon: tornado
description: A living wind 16 feet tall, and the swiftest thing in the sky. Its reach is 10 ft. It flies with perfect
  maneuverability.
printed:
  cr: 5
  size: large
  creatureType: elemental
  subtypes: [air, extraplanar]
  alignment: n
  languages: Auran
  hitDice: [{ count: 8, die: 8 }]
  hp: 60
  initiative: 11
  speed: { fly: 100 }
  space: 10
  ac: { total: 20, touch: 16, flatFooted: 13, parts: [{ value: 4, source: natural }] }
  bab: 6
  grapple: 12
  attack: [{ name: slam, bonus: [12], dice: 2d6, flat: 2 }]
  fullAttack: [[{ name: slam, count: 2, bonus: [12], dice: 2d6, flat: 2 }]]
  saves: { fort: 5, ref: 13, will: 2 }
  abilities: { str: 14, dex: 25, con: 16, int: 6, wis: 11, cha: 11 }
  skills: { listen: 5, spot: 6 }
  feats: [Combat Reflexes, Dodge, Flyby Attack]
  bonusFeats: [Improved Initiative, Weapon Finesse]
  modifiers: [{ stat: dr.none, value: 5 }, { stat: sense.darkvision, value: 60 }]
items:
  - name: Whirlwind
    type: feat
    slug: whirlwind
    icon: tornado
    kind: special
    description: >-
      Once every 10 minutes it becomes a whirlwind 10 to 40 feet tall for up to 4 rounds. It moves at its fly speed,
      provokes no attacks and makes none. A smaller creature it touches takes 2d6 damage (Reflex DC 16 negates), and is
      swept up unless it makes a second save.


      Those caught take 2d6 a round, have −4 Dexterity and −2 on attacks, and need Concentration (DC 15 + spell level)
      to cast. Fliers can save each round to get out. Touching the ground raises a cloud half as wide as it is tall,
      which hides everything beyond 5 feet.
    actions:
      - intent: harm
        name: Batter
        time: free
        range: touch
        targets: 20
        save: { type: ref, result: negates, dc: 14 + @str }
        effects: [{ kind: damage, amount: 2d6 }]
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium]
      - intent: harm
        name: Sweep up
        time: free
        range: touch
        targets: 20
        partial: true
        save: { type: ref, result: negates, dc: 14 + @str }
        effects:
          - kind: lasting
            modifiers: [{ stat: dex, value: -4 }, { stat: attack, value: -2 }, { stat: immobile }]
            length: 1
            unit: round
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium]
      - intent: harm
        name: A round inside
        time: free
        range: touch
        targets: 20
        effects:
          - { kind: damage, amount: 2d6 }
          - kind: lasting
            modifiers: [{ stat: dex, value: -4 }, { stat: attack, value: -2 }, { stat: immobile }]
            length: 1
            unit: round
  - air-mastery
