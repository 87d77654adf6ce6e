name: Water Elemental, Greater
type: npc
slug: water-elemental-greater
icon: big-wave
description: A rearing wave 36 feet tall, which stays within 180 feet of the water it was called from. Its reach is 15 ft.
printed:
  cr: 9
  size: huge
  creatureType: elemental
  subtypes: [water, extraplanar]
  alignment: n
  languages: Aquan
  hitDice: [{ count: 21, die: 8 }]
  hp: 199
  initiative: 5
  speed: { land: 30, swim: 120 }
  space: 15
  ac: { total: 22, touch: 13, flatFooted: 17, parts: [{ value: 9, source: natural }] }
  bab: 15
  grapple: 31
  attack: [{ name: slam, bonus: [21], dice: 2d10, flat: 8 }]
  fullAttack: [[{ name: slam, count: 2, bonus: [21], dice: 2d10, flat: 8 }]]
  saves: { fort: 17, ref: 14, will: 9 }
  abilities: { str: 26, dex: 20, con: 21, int: 8, wis: 11, cha: 11 }
  skills: { listen: 14, spot: 14 }
  feats:
    - Alertness
    - Cleave
    - Great Cleave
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
      Once every 10 minutes, underwater, it becomes a vortex 10 to 60 feet tall for up to 10 rounds. It moves at its
      swim speed, provokes no attacks and makes none. A smaller creature it touches takes 2d8 damage (Reflex DC 28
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
        save: { type: ref, result: negates, dc: 20 + @str }
        effects: [{ kind: damage, amount: 2d8 }]
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium|vs:large]
      - intent: harm
        name: Sweep up
        time: free
        range: touch
        targets: 20
        partial: true
        save: { type: ref, result: negates, dc: 20 + @str }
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
    note: It can overturn a boat up to 105 feet long, stop one up to 210 feet, and halve the speed of one up to 420 feet.
  - name: Drench
    type: feat
    slug: drench
    icon: water-splash
    kind: special
    description: Its touch puts out ordinary flames up to Large size. Against magical fire it works as [dispel
      magic](slug:dispel-magic) at caster level 21.
    grants: [{ spell: dispel-magic, casterLevel: 21, innate: true, note: "by touch, magical fire only" }]
