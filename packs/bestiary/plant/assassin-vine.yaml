name: Assassin Vine
type: npc
slug: assassin-vine
icon: thorny-vine
description: A creeping vine that feeds its roots on what it strangles. It lies still until prey is within reach. Its
  reach is 10 ft (20 ft with vine).
printed:
  cr: 3
  size: large
  creatureType: plant
  alignment: n
  hitDice: [{ count: 4, die: 8 }]
  hp: 30
  initiative: 0
  speed: { land: 5 }
  space: 10
  ac: { total: 15, touch: 9, flatFooted: 15, parts: [{ value: 6, source: natural }] }
  bab: 3
  grapple: 12
  attack: [{ name: slam, bonus: [7], dice: 1d6, flat: 7 }]
  fullAttack: [[{ name: slam, bonus: [7], dice: 1d6, flat: 7 }]]
  saves: { fort: 7, ref: 1, will: 2 }
  abilities: { str: 20, dex: 10, con: 16, int: null, wis: 13, cha: 9 }
  modifiers:
    - { stat: sense.blindsight, value: 30 }
    - { stat: immune.electricity }
    - { stat: sense.lowLight }
    - { stat: resist.cold, value: 10 }
    - { stat: resist.fire, value: 10 }
items:
  - { slug: improved-grab, note: With its slam. }
  - slug: constrict
    note: 1d6+7 damage.
    actions:
      - intent: harm
        time: free
        effects: [{ kind: damage, amount: 1d6 + @str * 3 / 2, type: bludgeoning }]
  - name: Entangle
    type: feat
    slug: entangle
    icon: vines
    kind: special
    description: As a free action it rouses the plants within 30 feet, as [entangle](slug:entangle) at caster level 4
      (Reflex DC 13 partial), until it dies or lets them go.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 30, centred: true }
        partial: true
        save: { type: ref, result: partial, dc: 12 + @wis }
        traits: [binding]
        effects: [{ kind: lasting, conditions: [entangled], modifiers: [{ stat: immobile }] }]
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: At rest it passes for an ordinary plant. Noticing it takes a DC 20 Spot check, or trained Survival or
      Knowledge (nature); stonecunning serves for the underground kind.
  - blindsight
