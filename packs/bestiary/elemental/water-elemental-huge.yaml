name: Water Elemental, Huge
type: npc
slug: water-elemental-huge
icon: big-wave
description: A rearing wave 32 feet tall, which stays within 180 feet of the water it was called from. Its reach is 15 ft.
printed:
  cr: 7
  size: huge
  creatureType: elemental
  subtypes: [water, extraplanar]
  alignment: n
  languages: Aquan
  hitDice: [{ count: 16, die: 8 }]
  hp: 152
  initiative: 4
  speed: { land: 30, swim: 120 }
  space: 15
  ac: { total: 21, touch: 12, flatFooted: 17, parts: [{ value: 9, source: natural }] }
  bab: 12
  grapple: 27
  attack: [{ name: slam, bonus: [17], dice: 2d10, flat: 7 }]
  fullAttack: [[{ name: slam, count: 2, bonus: [17], dice: 2d10, flat: 7 }]]
  saves: { fort: 15, ref: 9, will: 7 }
  abilities: { str: 24, dex: 18, con: 21, int: 6, wis: 11, cha: 11 }
  skills: { listen: 11, spot: 12 }
  feats: [Alertness, Cleave, Great Cleave, Power Attack, Improved Bull Rush, Iron Will]
  modifiers: [{ stat: dr.none, value: 5 }, { stat: sense.darkvision, value: 60 }]
items:
  - name: Vortex
    type: feat
    slug: vortex
    icon: vortex
    kind: special
    description: >-
      Once every 10 minutes, underwater, it becomes a vortex 10 to 50 feet tall for up to 8 rounds. It moves at its swim
      speed, provokes no attacks and makes none. A smaller creature it touches takes 2d8 damage (Reflex DC 25 negates),
      and is swept up unless it makes a second save.


      Those caught take 2d8 a round, have −4 Dexterity and −2 on attacks, and need Concentration (DC 10 + spell level)
      to cast. They can save each round to get out. Touching the bottom raises a cloud half as wide as it is tall, which
      hides everything beyond 5 feet.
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
  - slug: water-mastery
    note: It can overturn a boat up to 80 feet long, stop one up to 160 feet, and halve the speed of one up to 320 feet.
  - name: Drench
    type: feat
    slug: drench
    icon: water-splash
    kind: special
    description: Its touch puts out ordinary flames up to Large size. Against magical fire it works as [dispel
      magic](slug:dispel-magic) at caster level 16.
    grants: [{ spell: dispel-magic, casterLevel: 16, innate: true, note: "by touch, magical fire only" }]
