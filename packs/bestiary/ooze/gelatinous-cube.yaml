name: Gelatinous Cube
type: npc
slug: gelatinous-cube
icon: transparent-slime
description: A clear, corridor-filling block of jelly that sweeps up whatever lies in its path. Coins and buckles hang
  inside it. Its reach is 10 ft.
printed:
  cr: 3
  size: huge
  creatureType: ooze
  alignment: n
  hitDice: [{ count: 4, die: 10 }]
  hp: 54
  initiative: -5
  speed: { land: 15 }
  space: 15
  ac: { total: 3, touch: 3, flatFooted: 3 }
  bab: 3
  grapple: 11
  attack: [{ name: slam, bonus: [1], dice: 1d6, extra: [{ amount: 1d6, type: acid }] }]
  fullAttack: [[{ name: slam, bonus: [1], dice: 1d6, extra: [{ amount: 1d6, type: acid }] }]]
  saves: { fort: 9, ref: -4, will: -4 }
  abilities: { str: 10, dex: 1, con: 26, int: null, wis: 1, cha: 1 }
  modifiers: [{ stat: sense.blindsight, value: 60 }, { stat: immune.electricity }]
items:
  - name: Acid
    type: feat
    slug: acid
    icon: acid-blob
    kind: special
    description: Its acid spares metal and stone. An engulfed creature takes 1d6 acid damage a round.
    actions:
      - name: Digest
        time: free
        range: special
        targets: 9
        intent: harm
        traits: [acid]
        effects: [{ kind: damage, amount: 1d6, type: acid }]
  - name: Engulf
    type: feat
    slug: engulf
    icon: cube
    kind: special
    description: In place of a slam, it rolls over any Large or smaller creatures. Each either takes an attack of
      opportunity and is engulfed, or tries a DC 13 Reflex save to be pushed clear. The engulfed are grappled and suffer
      its acid and paralysis.
    actions:
      - range: special
        targets: 9
        only: ["!vs:huge", "!vs:gargantuan", "!vs:colossal"]
        partial: true
        intent: harm
        save: { type: ref, result: negates, dc: 13 + @str }
        effects: [{ kind: lasting, conditions: [grappling] }]
  - name: Paralysis
    type: feat
    slug: paralysis
    icon: frozen-body
    kind: special
    description:
      Whoever it slams or engulfs is paralyzed for 3d6 rounds (Fortitude DC 20 negates), and can then be engulfed
      with no save.
    actions:
      - rides: hit
        when: [weapon:slam]
        intent: harm
        traits: [paralysis]
        save: { type: fort, result: negates, dc: 12 + @con }
        effects: [{ kind: lasting, conditions: [paralyzed], length: 3d6, unit: round }]
      - name: Paralyze the engulfed
        time: free
        range: special
        targets: 9
        intent: harm
        traits: [paralysis]
        save: { type: fort, result: negates, dc: 12 + @con }
        effects: [{ kind: lasting, conditions: [paralyzed], length: 3d6, unit: round }]
  - name: Transparent
    type: feat
    slug: transparent
    icon: invisible
    kind: special
    description: Noticing it takes a DC 15 Spot check. Whoever walks into it is engulfed.
  - blindsight
