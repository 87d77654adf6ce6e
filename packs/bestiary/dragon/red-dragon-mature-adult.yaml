name: Red Dragon, Mature Adult
type: npc
slug: red-dragon-mature-adult
icon: dragon-breath
description: "The greediest of dragons, and sure of itself. It uses tooth and claw on the weak, so that its fire won't
  spoil their treasure. This one is 201 to 400 years old. Its feats, skills and spells are one choice of many: it can
  also learn cleric spells, and those of the Chaos, Evil and Fire domains. Its reach is 10 ft (15 ft with bite). It
  flies with poor maneuverability."
printed:
  cr: 18
  size: huge
  creatureType: dragon
  subtypes: [fire]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 25, die: 12 }]
  hp: 312
  initiative: 0
  speed: { land: 40, fly: 150 }
  space: 15
  ac: { total: 32, touch: 8, flatFooted: 32, parts: [{ value: 24, source: natural }] }
  bab: 25
  grapple: 44
  attack: [{ name: bite, bonus: [34], dice: 2d8, flat: 11 }]
  fullAttack:
    - - { name: bite, bonus: [34], dice: 2d8, flat: 11 }
      - { name: claw, count: 2, bonus: [29], dice: 2d6, flat: 5 }
      - { name: wing, count: 2, bonus: [29], dice: 1d8, flat: 5 }
      - { name: tail slap, bonus: [29], dice: 2d6, flat: 16 }
  saves: { fort: 20, ref: 14, will: 18 }
  abilities: { str: 33, dex: 10, con: 23, int: 18, wis: 19, cha: 18 }
  skills:
    listen: 34
    spot: 34
    search: 32
    appraise: 32
    bluff: 32
    concentration: 34
    intimidate: 34
    sense-motive: 32
    diplomacy: 36
    knowledge-arcana: 32
  feats:
    - Flyby Attack
    - Blind-Fight
    - Alertness
    - Power Attack
    - Hover
    - Cleave
    - Wingover
    - Improved Sunder
    - Snatch
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
    - { stat: dr.magic, value: 10 }
    - { stat: sr, value: 23 }
  spellLike: [{ grants: [{ spell: locate-object, perDay: 7, casterLevel: 9, dc: 16 }] }]
  casts:
    - class: sorcerer
      level: 9
      spells:
        - detect-magic
        - read-magic
        - mage-hand
        - ghost-sound
        - mage-armor
        - shield
        - magic-missile
        - invisibility
        - resist-energy
        - see-invisibility
        - haste
        - dispel-magic
        - stoneskin
        - dimension-door
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 50-ft cone that deals 14d10 fire damage (Reflex DC 28 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 22 + @con }
        effects: [{ kind: damage, amount: 14d10, type: fire }]
  - slug: frightful-presence
    note:
      Within 210 ft; DC 26. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 210, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 22 + @cha }
        effects:
          - { kind: lasting, conditions: [panicked], length: 4d6, unit: round, maxHd: 4 }
          - { kind: lasting, conditions: [shaken], length: 4d6, unit: round, minHd: 5, maxHd: "@level - 1" }
  - name: Crush
    type: feat
    slug: crush
    icon: stomp
    kind: special
    description:
      Flying or jumping, it lands on all that fit under it and are three or more sizes smaller. They are pinned
      (Reflex DC 28 negates), and take 2d8+16 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 22 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 2d8 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
  - keen-senses
  - blindsense
