name: Golden Protector (Celestial Half-Dragon Lammasu)
type: npc
slug: golden-protector-celestial-half-dragon-lammasu
icon: griffin-symbol
description: Born of a celestial lammasu and a gold dragon, it hunts evil in the mortal world with fire, claw and
  prayer. It flies with average maneuverability.
printed:
  cr: 13
  size: large
  creatureType: dragon
  alignment: lg
  languages: Celestial, Common, Draconic
  hitDice: [{ count: 10, die: 12 }]
  hp: 125
  initiative: 3
  speed: { land: 30, fly: 60 }
  space: 10
  ac:
    total: 29
    touch: 13
    flatFooted: 26
    parts:
      - { value: 14, source: natural }
      - { value: 2, source: bracers of armor +2 }
      - { value: 1, source: ring of protection +1 }
  bab: 10
  grapple: 23
  attack: [{ name: claw, bonus: [19], dice: 1d6, flat: 9 }]
  fullAttack:
    - [{ name: claw, bonus: [19], dice: 1d6, flat: 9 }, { name: bite, bonus: [13], dice: 1d8, flat: 4 }]
  saves: { fort: 13, ref: 12, will: 10 }
  abilities: { str: 28, dex: 17, con: 22, int: 18, wis: 20, cha: 18 }
  skills:
    concentration: 19
    diplomacy: 19
    knowledge-arcana: 17
    knowledge-planes: 17
    listen: 18
    search: 17
    sense-motive: 18
    spellcraft: 19
    spot: 20
    survival: 18
  feats: [Blind-Fight, Iron Will, Lightning Reflexes, Weapon Focus (claw)]
  modifiers:
    - { stat: dr.magic, value: 5 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.fire }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: sense.lowLight }
    - { stat: resist.acid, value: 10 }
    - { stat: resist.cold, value: 10 }
    - { stat: resist.electricity, value: 10 }
    - { stat: sr, value: 15 }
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
        - dismissal
      domains: [good, healing]
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: fire-breath
    kind: special
    description: Once a day, a 30-ft cone deals 6d8 fire damage (Reflex DC 21 half).
    uses: 1
    actions:
      - cost: { by: uses }
        area: { shape: cone, size: 30 }
        intent: harm
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 15 + @con }
        effects: [{ kind: damage, amount: 6d8, type: fire }]
  - name: Smite Evil
    type: feat
    slug: smite-evil
    icon: shining-sword
    kind: special
    description: Once a day, a melee attack deals 10 more damage to an evil foe.
    uses: 1
    actions:
      - cost: { by: uses }
        time: free
        rides: attack
        when: [melee]
        effects: [{ kind: lasting, modifiers: [{ stat: damage, value: 10, when: [vs:evil] }] }]
  - slug: rake
    note: +19 to hit, 1d6+4 damage each.
    actions:
      - intent: harm
        time: free
        attack: melee
        attackBonus: "@bab + @str"
        shots: 2
        effects: [{ kind: damage, amount: 1d6 + @str / 2, type: slashing }]
  - name: Magic Circle against Evil
    type: feat
    slug: magic-circle-against-evil
    icon: aura
    kind: special
    description: "A constant [magic circle against evil](slug:magic-circle-against-evil) covers all within 20 ft: +2
      deflection to AC and +2 resistance on saves against evil creatures. End it on anyone who leaves the circle."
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
  - name: Empowered Strikes
    type: feat
    slug: empowered-strikes
    icon: shining-claw
    kind: special
    description: Its natural weapons count as magic against damage reduction.
    modifiers: [{ stat: strikes.magic, when: [natural] }]
  - pounce
