name: Water Elemental, Small
type: npc
slug: water-elemental-small
icon: big-wave
description: A rearing wave 4 feet tall, which stays within 180 feet of the water it was called from.
printed:
  cr: 1
  size: small
  creatureType: elemental
  subtypes: [water, extraplanar]
  alignment: n
  languages: Aquan
  hitDice: [{ count: 2, die: 8 }]
  hp: 11
  initiative: 0
  speed: { land: 20, swim: 90 }
  space: 5
  ac: { total: 17, touch: 11, flatFooted: 17, parts: [{ value: 6, source: natural }] }
  bab: 1
  grapple: -1
  attack: [{ name: slam, bonus: [4], dice: 1d6, flat: 3 }]
  fullAttack: [[{ name: slam, bonus: [4], dice: 1d6, flat: 3 }]]
  saves: { fort: 4, ref: 0, will: 0 }
  abilities: { str: 14, dex: 10, con: 13, int: 4, wis: 11, cha: 11 }
  skills: { listen: 2, spot: 3 }
  feats: [Power Attack]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - name: Vortex
    type: feat
    slug: vortex
    icon: vortex
    kind: special
    description: >-
      Once every 10 minutes, underwater, it becomes a vortex 10 to 20 feet tall for up to 1 round. It moves at its swim
      speed, provokes no attacks and makes none. A smaller creature it touches takes 1d4 damage (Reflex DC 13 negates),
      and is swept up unless it makes a second save.


      Those caught take 1d4 a round, have −4 Dexterity and −2 on attacks, and need Concentration (DC 10 + spell level)
      to cast. They can save each round to get out. Touching the bottom raises a cloud half as wide as it is tall, which
      hides everything beyond 5 feet.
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
  - slug: water-mastery
    note: It can overturn a boat up to 10 feet long, stop one up to 20 feet, and halve the speed of one up to 40 feet.
  - name: Drench
    type: feat
    slug: drench
    icon: water-splash
    kind: special
    description: Its touch puts out ordinary flames up to Large size. Against magical fire it works as [dispel
      magic](slug:dispel-magic) at caster level 2.
    grants: [{ spell: dispel-magic, casterLevel: 2, innate: true, note: "by touch, magical fire only" }]
