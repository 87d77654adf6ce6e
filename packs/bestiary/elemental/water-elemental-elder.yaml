name: Water Elemental, Elder
type: npc
slug: water-elemental-elder
icon: big-wave
description: A rearing wave 40 feet tall, which stays within 180 feet of the water it was called from. Its reach is 15 ft.
printed:
  cr: 11
  size: huge
  creatureType: elemental
  subtypes: [water, extraplanar]
  alignment: n
  languages: Aquan
  hitDice: [{ count: 24, die: 8 }]
  hp: 228
  initiative: 6
  speed: { land: 30, swim: 120 }
  space: 15
  ac: { total: 23, touch: 14, flatFooted: 17, parts: [{ value: 9, source: natural }] }
  bab: 18
  grapple: 35
  attack: [{ name: slam, bonus: [25], dice: 2d10, flat: 9, threat: 19 }]
  fullAttack: [[{ name: slam, count: 2, bonus: [25], dice: 2d10, flat: 9, threat: 19 }]]
  saves: { fort: 19, ref: 16, will: 10 }
  abilities: { str: 28, dex: 22, con: 21, int: 10, wis: 11, cha: 11 }
  skills: { listen: 29, spot: 29 }
  feats:
    - Alertness
    - Cleave
    - Great Cleave
    - Improved Critical (slam)
    - Improved Bull Rush
    - Improved Sunder
    - Iron Will
    - Lightning Reflexes
    - Power Attack
  modifiers: [{ stat: dr.none, value: 10 }, { stat: sense.darkvision, value: 60 }]
items:
  - name: Vortex
    type: feat
    slug: vortex
    icon: vortex
    kind: special
    description: >-
      Once every 10 minutes, underwater, it becomes a vortex 10 to 60 feet tall for up to 12 rounds. It moves at its
      swim speed, provokes no attacks and makes none. A smaller creature it touches takes 2d8 damage (Reflex DC 31
      negates), and is swept up unless it makes a second save.


      Those caught take 2d8 a round, have −4 Dexterity and −2 on attacks, and need Concentration (DC 10 + spell level)
      to cast. They can save each round to get out. Touching the bottom raises a cloud half as wide as it is tall, which
      hides everything beyond 5 feet.
    actions:
      - intent: harm
        name: Batter
        time: free
        range: touch
        targets: 20
        save: { type: ref, result: negates, dc: 22 + @str }
        effects: [{ kind: damage, amount: 2d8 }]
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium|vs:large]
      - intent: harm
        name: Sweep up
        time: free
        range: touch
        targets: 20
        partial: true
        save: { type: ref, result: negates, dc: 22 + @str }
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
  - slug: water-mastery
    note: It can overturn a boat up to 120 feet long, stop one up to 240 feet, and halve the speed of one up to 480 feet.
  - name: Drench
    type: feat
    slug: drench
    icon: water-splash
    kind: special
    description: Its touch puts out ordinary flames up to Large size. Against magical fire it works as [dispel
      magic](slug:dispel-magic) at caster level 24.
    grants: [{ spell: dispel-magic, casterLevel: 24, innate: true, note: "by touch, magical fire only" }]
