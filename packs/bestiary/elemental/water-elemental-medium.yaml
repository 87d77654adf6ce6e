name: Water Elemental, Medium
type: npc
slug: water-elemental-medium
icon: big-wave
description: A rearing wave 8 feet tall, which stays within 180 feet of the water it was called from.
printed:
  cr: 3
  size: medium
  creatureType: elemental
  subtypes: [water, extraplanar]
  alignment: n
  languages: Aquan
  hitDice: [{ count: 4, die: 8 }]
  hp: 30
  initiative: 1
  speed: { land: 20, swim: 90 }
  space: 5
  ac: { total: 19, touch: 11, flatFooted: 18, parts: [{ value: 8, source: natural }] }
  bab: 3
  grapple: 6
  attack: [{ name: slam, bonus: [6], dice: 1d8, flat: 4 }]
  fullAttack: [[{ name: slam, bonus: [6], dice: 1d8, flat: 4 }]]
  saves: { fort: 7, ref: 2, will: 1 }
  abilities: { str: 16, dex: 12, con: 17, int: 4, wis: 11, cha: 11 }
  skills: { listen: 3, spot: 4 }
  feats: [Cleave, Power Attack]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - name: Vortex
    type: feat
    slug: vortex
    icon: vortex
    kind: special
    description: >-
      Once every 10 minutes, underwater, it becomes a vortex 10 to 30 feet tall for up to 2 rounds. It moves at its swim
      speed, provokes no attacks and makes none. A smaller creature it touches takes 1d6 damage (Reflex DC 15 negates),
      and is swept up unless it makes a second save.


      Those caught take 1d6 a round, have −4 Dexterity and −2 on attacks, and need Concentration (DC 10 + spell level)
      to cast. They can save each round to get out. Touching the bottom raises a cloud half as wide as it is tall, which
      hides everything beyond 5 feet.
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
  - slug: water-mastery
    note: It can overturn a boat up to 20 feet long, stop one up to 40 feet, and halve the speed of one up to 80 feet.
  - name: Drench
    type: feat
    slug: drench
    icon: water-splash
    kind: special
    description: Its touch puts out ordinary flames up to Large size. Against magical fire it works as [dispel
      magic](slug:dispel-magic) at caster level 4.
    grants: [{ spell: dispel-magic, casterLevel: 4, innate: true, note: "by touch, magical fire only" }]
