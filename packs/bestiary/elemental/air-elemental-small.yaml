name: Air Elemental, Small
type: npc
slug: air-elemental-small
icon: tornado
description: A living wind 4 feet tall, and the swiftest thing in the sky. It flies with perfect maneuverability.
printed:
  cr: 1
  size: small
  creatureType: elemental
  subtypes: [air, extraplanar]
  alignment: n
  languages: Auran
  hitDice: [{ count: 2, die: 8 }]
  hp: 9
  initiative: 7
  speed: { fly: 100 }
  space: 5
  ac: { total: 17, touch: 14, flatFooted: 14, parts: [{ value: 3, source: natural }] }
  bab: 1
  grapple: -3
  attack: [{ name: slam, bonus: [5], dice: 1d4 }]
  fullAttack: [[{ name: slam, bonus: [5], dice: 1d4 }]]
  saves: { fort: 0, ref: 6, will: 0 }
  abilities: { str: 10, dex: 17, con: 10, int: 4, wis: 11, cha: 11 }
  skills: { listen: 2, spot: 3 }
  feats: [Flyby Attack]
  bonusFeats: [Improved Initiative, Weapon Finesse]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - name: Whirlwind
    type: feat
    slug: whirlwind
    icon: tornado
    kind: special
    description: >-
      Once every 10 minutes it becomes a whirlwind 10 to 20 feet tall for up to 1 round. It moves at its fly speed,
      provokes no attacks and makes none. A smaller creature it touches takes 1d4 damage (Reflex DC 11 negates), and is
      swept up unless it makes a second save.


      Those caught take 1d4 a round, have −4 Dexterity and −2 on attacks, and need Concentration (DC 15 + spell level)
      to cast. Fliers can save each round to get out. Touching the ground raises a cloud half as wide as it is tall,
      which hides everything beyond 5 feet.
    actions:
      - intent: harm
        name: Batter
        time: free
        range: touch
        targets: 20
        save: { type: ref, result: negates, dc: 11 + @str }
        effects: [{ kind: damage, amount: 1d4 }]
        only: [vs:fine|vs:diminutive|vs:tiny]
      - intent: harm
        name: Sweep up
        time: free
        range: touch
        targets: 20
        partial: true
        save: { type: ref, result: negates, dc: 11 + @str }
        effects:
          - kind: lasting
            modifiers: [{ stat: dex, value: -4 }, { stat: attack, value: -2 }, { stat: immobile }]
            length: 1
            unit: round
        only: [vs:fine|vs:diminutive|vs:tiny]
      - intent: harm
        name: A round inside
        time: free
        range: touch
        targets: 20
        effects:
          - { kind: damage, amount: 1d4 }
          - kind: lasting
            modifiers: [{ stat: dex, value: -4 }, { stat: attack, value: -2 }, { stat: immobile }]
            length: 1
            unit: round
  - air-mastery
