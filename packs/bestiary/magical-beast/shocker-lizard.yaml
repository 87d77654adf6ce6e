name: Shocker Lizard
type: npc
slug: shocker-lizard
icon: gecko
description: A terrier-sized blue lizard that crackles with static. One stuns; a colony kills.
printed:
  cr: 2
  size: small
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 2, die: 10 }]
  hp: 13
  initiative: 6
  speed: { land: 40, swim: 20, climb: 20 }
  space: 5
  ac: { total: 16, touch: 13, flatFooted: 14, parts: [{ value: 3, source: natural }] }
  bab: 2
  grapple: -2
  attack: [{ name: bite, bonus: [3], dice: 1d4 }]
  fullAttack: [[{ name: bite, bonus: [3], dice: 1d4 }]]
  saves: { fort: 4, ref: 5, will: 1 }
  abilities: { str: 10, dex: 15, con: 13, int: 2, wis: 12, cha: 6 }
  skills: { climb: 11, hide: 11, jump: 7, listen: 4, spot: 4, swim: 10 }
  feats: [Improved Initiative]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: immune.electricity }, { stat: sense.lowLight }]
items:
  - name: Stunning Shock
    type: feat
    slug: stunning-shock
    icon: electric
    kind: special
    description: Once a round, one living foe within 5 ft takes 2d8 nonlethal electricity damage (Reflex DC 12 half).
    actions:
      - only: [vs:living]
        range: feet
        feet: 5
        intent: harm
        perRound: true
        traits: [electricity]
        save: { type: ref, result: half, dc: 11 + @con }
        effects: [{ kind: damage, amount: 2d8, type: electricity, nonlethal: true }]
  - name: Lethal Shock
    type: feat
    slug: lethal-shock
    icon: lightning-arc
    kind: special
    description:
      Lizards within 20 ft of each other can join in a 20-ft burst around one of them. It deals 2d8 electricity
      damage per lizard, up to 12d8 (Reflex half, DC 10 + the number of lizards).
    actions:
      - name: 2 lizards
        area: { shape: burst, size: 20, centred: true }
        intent: harm
        traits: [electricity]
        save: { type: ref, result: half, dc: 12 }
        effects: [{ kind: damage, amount: 4d8, type: electricity }]
      - name: 3 lizards
        area: { shape: burst, size: 20, centred: true }
        intent: harm
        traits: [electricity]
        save: { type: ref, result: half, dc: 13 }
        effects: [{ kind: damage, amount: 6d8, type: electricity }]
      - name: 4 lizards
        area: { shape: burst, size: 20, centred: true }
        intent: harm
        traits: [electricity]
        save: { type: ref, result: half, dc: 14 }
        effects: [{ kind: damage, amount: 8d8, type: electricity }]
      - name: 5 lizards
        area: { shape: burst, size: 20, centred: true }
        intent: harm
        traits: [electricity]
        save: { type: ref, result: half, dc: 15 }
        effects: [{ kind: damage, amount: 10d8, type: electricity }]
      - name: 6 lizards
        area: { shape: burst, size: 20, centred: true }
        intent: harm
        traits: [electricity]
        save: { type: ref, result: half, dc: 16 }
        effects: [{ kind: damage, amount: 12d8, type: electricity }]
  - name: Electricity Sense
    type: feat
    slug: electricity-sense
    icon: lightning-frequency
    kind: special
    description: It notices any electrical discharge within 100 ft.
