name: Mimic
type: npc
slug: mimic
icon: mimic-chest
description: A predator that poses as a chest, door or bed until someone touches it. It can sometimes be bought off with
  food or coin. Its reach is 10 ft.
printed:
  cr: 4
  size: large
  creatureType: aberration
  subtypes: [shapechanger]
  alignment: n
  languages: Common
  hitDice: [{ count: 7, die: 8 }]
  hp: 52
  initiative: 1
  speed: { land: 10 }
  space: 10
  ac: { total: 15, touch: 10, flatFooted: 15, parts: [{ value: 5, source: natural }] }
  bab: 5
  grapple: 13
  attack: [{ name: slam, bonus: [9], dice: 1d8, flat: 4 }]
  fullAttack: [[{ name: slam, count: 2, bonus: [9], dice: 1d8, flat: 4 }]]
  saves: { fort: 5, ref: 5, will: 6 }
  abilities: { str: 19, dex: 12, con: 17, int: 10, wis: 13, cha: 10 }
  skills: { climb: 9, disguise: 13, listen: 8, spot: 8 }
  feats: [Alertness, Lightning Reflexes, Weapon Focus (slam)]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: immune.acid }]
items:
  - name: Adhesive
    type: feat
    slug: adhesive
    icon: dripping-goo
    kind: special
    description:
      "Whoever its slam hits is grappled, and cannot escape until the glue is gone: strong alcohol dissolves it,
      as does the mimic at will, and it fails 5 rounds after the mimic dies. A weapon that hits it sticks (Reflex DC 16
      negates; Strength DC 16 frees it)."
    actions:
      - rides: hit
        when: [weapon:slam]
        intent: harm
        effects: [{ kind: lasting, conditions: [grappling] }]
      - name: Catch a weapon
        time: free
        partial: true
        intent: harm
        save: { type: ref, result: negates, dc: 16 }
      - name: The weapon sticks
        rides: struck
        when: [melee, manufactured]
        intent: harm
        partial: true
        save: { type: ref, result: negates, dc: 16 }
  - slug: constrict
    name: Crush
    note: 1d8+4 damage.
    actions: [{ intent: harm, time: free, effects: [{ kind: damage, amount: 1d8 + @str, type: bludgeoning }] }]
  - name: Mimic Shape
    type: feat
    slug: mimic-shape
    icon: locked-chest
    kind: special
    description:
      It passes for any object of about 150 cubic feet, though always hard and rough to the touch. A close look
      pits Spot against its Disguise.
