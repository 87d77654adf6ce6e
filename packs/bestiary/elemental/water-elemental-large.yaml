name: Water Elemental, Large
type: npc
slug: water-elemental-large
icon: big-wave
description: A rearing wave 16 feet tall, which stays within 180 feet of the water it was called from. Its reach is 10 ft.
printed:
  cr: 5
  size: large
  creatureType: elemental
  subtypes: [water, extraplanar]
  alignment: n
  languages: Aquan
  hitDice: [{ count: 8, die: 8 }]
  hp: 68
  initiative: 2
  speed: { land: 20, swim: 90 }
  space: 10
  ac: { total: 20, touch: 11, flatFooted: 18, parts: [{ value: 9, source: natural }] }
  bab: 6
  grapple: 15
  attack: [{ name: slam, bonus: [10], dice: 2d8, flat: 5 }]
  fullAttack: [[{ name: slam, count: 2, bonus: [10], dice: 2d8, flat: 5 }]]
  saves: { fort: 10, ref: 4, will: 2 }
  abilities: { str: 20, dex: 14, con: 19, int: 6, wis: 11, cha: 11 }
  skills: { listen: 5, spot: 6 }
  feats: [Cleave, Great Cleave, Power Attack]
  modifiers: [{ stat: dr.none, value: 5 }, { stat: sense.darkvision, value: 60 }]
items:
  - name: Vortex
    type: feat
    slug: vortex
    icon: vortex
    kind: special
    description: >-
      Once every 10 minutes, underwater, it becomes a vortex 10 to 40 feet tall for up to 4 rounds. It moves at its swim
      speed, provokes no attacks and makes none. A smaller creature it touches takes 2d6 damage (Reflex DC 19 negates),
      and is swept up unless it makes a second save.


      Those caught take 2d6 a round, have −4 Dexterity and −2 on attacks, and need Concentration (DC 10 + spell level)
      to cast. They can save each round to get out. Touching the bottom raises a cloud half as wide as it is tall, which
      hides everything beyond 5 feet.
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
  - slug: water-mastery
    note: It can overturn a boat up to 40 feet long, stop one up to 80 feet, and halve the speed of one up to 160 feet.
  - name: Drench
    type: feat
    slug: drench
    icon: water-splash
    kind: special
    description: Its touch puts out ordinary flames up to Large size. Against magical fire it works as [dispel
      magic](slug:dispel-magic) at caster level 8.
    grants: [{ spell: dispel-magic, casterLevel: 8, innate: true, note: "by touch, magical fire only" }]
