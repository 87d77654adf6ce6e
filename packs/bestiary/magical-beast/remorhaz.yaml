name: Remorhaz
type: npc
slug: remorhaz
icon: centipede
description: A twenty-foot arctic crawler whose back glows with furnace heat. It erupts from under the snow. Its reach is 10 ft.
printed:
  cr: 7
  size: huge
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 7, die: 10 }]
  hp: 73
  initiative: 1
  speed: { land: 30, burrow: 20 }
  space: 15
  ac: { total: 20, touch: 9, flatFooted: 19, parts: [{ value: 11, source: natural }] }
  bab: 7
  grapple: 23
  attack: [{ name: bite, bonus: [13], dice: 2d8, flat: 12 }]
  fullAttack: [[{ name: bite, bonus: [13], dice: 2d8, flat: 12 }]]
  saves: { fort: 10, ref: 6, will: 3 }
  abilities: { str: 26, dex: 13, con: 21, int: 5, wis: 12, cha: 10 }
  skills: { listen: 8, spot: 8 }
  feats: [Awesome Blow, Improved Bull Rush, Power Attack]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: sense.lowLight }
    - { stat: sense.tremorsense, value: 60 }
items:
  - slug: improved-grab
    note: With its bite, against a Large or smaller foe; it can swallow the next round.
  - slug: swallow-whole
    note:
      2d8+12 plus 8d6 fire damage a round. It holds 2 Large or 4 Medium creatures. Cutting out takes 25 damage against
      AC 15.
    actions:
      - intent: harm
        time: free
        targets: 8
        effects:
          - { kind: damage, amount: 2d8 + @str * 3 / 2, type: bludgeoning }
          - { kind: damage, amount: 8d6, type: fire }
  - name: Heat
    type: feat
    slug: heat
    icon: heat-haze
    kind: special
    description:
      While it is enraged, whoever touches it or hits it unarmed or with a natural weapon takes 8d6 fire damage.
      Any other weapon that hits is destroyed, unless it makes a DC 18 Fortitude save.
    actions:
      - name: Scorch
        time: free
        range: touch
        intent: harm
        traits: [fire]
        effects: [{ kind: damage, amount: 8d6, type: fire }]
      - name: Melt a weapon
        time: free
        partial: true
        intent: harm
        save: { type: fort, result: negates, dc: 13 + @con, object: true }
      - rides: struck
        when: [melee, natural|unarmed|touch]
        intent: harm
        traits: [fire]
        effects: [{ kind: damage, amount: 8d6, type: fire }]
      - name: Heat destroys the weapon
        rides: struck
        when: [melee, manufactured]
        intent: harm
        partial: true
        save: { type: fort, result: negates, dc: 13 + @con, object: true }
  - tremorsense
