name: Lammasu
type: npc
slug: lammasu
icon: greek-sphinx
description: A winged lion with a wise human face, which comes to the aid of good creatures with claws and clerical
  magic. It flies with average maneuverability.
printed:
  cr: 8
  size: large
  creatureType: magical-beast
  alignment: lg
  languages: Celestial, Common, Draconic
  hitDice: [{ count: 7, die: 10 }]
  hp: 59
  initiative: 1
  speed: { land: 30, fly: 60 }
  space: 10
  ac: { total: 20, touch: 10, flatFooted: 19, parts: [{ value: 10, source: natural }] }
  bab: 7
  grapple: 17
  attack: [{ name: claw, bonus: [12], dice: 1d6, flat: 6 }]
  fullAttack: [[{ name: claw, count: 2, bonus: [12], dice: 1d6, flat: 6 }]]
  saves: { fort: 8, ref: 8, will: 7 }
  abilities: { str: 23, dex: 12, con: 17, int: 16, wis: 17, cha: 14 }
  skills: { concentration: 13, diplomacy: 4, knowledge-arcana: 13, listen: 13, sense-motive: 13, spot: 15 }
  feats: [Blind-Fight, Iron Will, Lightning Reflexes]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }]
  spellLike:
    - grants:
        - { spell: invisibility-greater, perDay: 2, casterLevel: 7, note: self only }
        - { spell: dimension-door, perDay: 1, casterLevel: 7 }
  casts:
    - class: cleric
      level: 7
      spells:
        - detect-magic
        - guidance
        - light
        - read-magic
        - resistance
        - bless
        - detect-evil
        - divine-favor
        - entropic-shield
        - protection-from-evil
        - aid
        - bears-endurance
        - bulls-strength
        - restoration-lesser
        - resist-energy
        - daylight
        - dispel-magic
        - magic-circle-against-evil
        - remove-curse
        - holy-smite
        - neutralize-poison
      domains: [good, healing]
items:
  - slug: rake
    note: +12 to hit, 1d6+3 damage each.
    actions:
      - intent: harm
        time: free
        attack: melee
        attackBonus: "@bab + @str - 1"
        shots: 2
        effects: [{ kind: damage, amount: 1d6 + @str / 2, type: slashing }]
  - name: Magic Circle against Evil
    type: feat
    slug: magic-circle-against-evil
    icon: aura
    kind: special
    description: "A constant [magic circle against evil](slug:magic-circle-against-evil) covers all within 20 ft: +2
      deflection to AC and +2 resistance on saves against evil creatures. It also holds off possession, mental control
      and the touch of summoned creatures that are not good. End it on anyone who leaves the circle."
    modifiers:
      - { stat: ac, value: 2, type: deflection, when: [vs:evil] }
      - { stat: save, value: 2, type: resistance, when: [vs:evil] }
    actions:
      - time: free
        area: { shape: burst, size: 20, centred: true }
        duration: { kind: timed, dismissible: true }
        intent: help
        effects:
          - kind: lasting
            modifiers:
              - { stat: ac, value: 2, type: deflection, when: [vs:evil] }
              - { stat: save, value: 2, type: resistance, when: [vs:evil] }
  - pounce
