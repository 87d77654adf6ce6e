name: Red Dragon, Old
type: npc
slug: red-dragon-old
icon: dragon-breath
description: "The greediest of dragons, and sure of itself. It uses tooth and claw on the weak, so that its fire won't
  spoil their treasure. This one is 401 to 600 years old. Its feats, skills and spells are one choice of many: it can
  also learn cleric spells, and those of the Chaos, Evil and Fire domains. Its reach is 15 ft (20 ft with bite). It
  flies with clumsy maneuverability."
printed:
  cr: 20
  size: gargantuan
  creatureType: dragon
  subtypes: [fire]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 28, die: 12 }]
  hp: 378
  initiative: 0
  speed: { land: 40, fly: 200 }
  space: 20
  ac: { total: 33, touch: 6, flatFooted: 33, parts: [{ value: 27, source: natural }] }
  bab: 28
  grapple: 52
  attack: [{ name: bite, bonus: [36], dice: 4d6, flat: 12 }]
  fullAttack:
    - - { name: bite, bonus: [36], dice: 4d6, flat: 12 }
      - { name: claw, count: 2, bonus: [31], dice: 2d8, flat: 6 }
      - { name: wing, count: 2, bonus: [31], dice: 2d6, flat: 6 }
      - { name: tail slap, bonus: [31], dice: 2d8, flat: 18 }
  saves: { fort: 23, ref: 16, will: 21 }
  abilities: { str: 35, dex: 10, con: 25, int: 20, wis: 21, cha: 20 }
  skills:
    listen: 38
    spot: 38
    search: 36
    appraise: 36
    bluff: 36
    concentration: 38
    intimidate: 38
    sense-motive: 36
    diplomacy: 40
    knowledge-arcana: 36
    use-magic-device: 36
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
    - Improved Bull Rush
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
    - { stat: dr.magic, value: 10 }
    - { stat: sr, value: 24 }
  spellLike:
    - grants:
        - { spell: locate-object, perDay: 8, casterLevel: 11, dc: 17 }
        - { spell: suggestion, perDay: 3, casterLevel: 11, dc: 18 }
  casts:
    - class: sorcerer
      level: 11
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
        - hold-monster
        - wall-of-force
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 60-ft cone that deals 16d10 fire damage (Reflex DC 31 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 60 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 24 + @con }
        effects: [{ kind: damage, amount: 16d10, type: fire }]
  - slug: frightful-presence
    note:
      Within 240 ft; DC 29. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 240, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 24 + @cha }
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
      (Reflex DC 31 negates), and take 4d6+18 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium]
        save: { type: ref, result: negates, dc: 24 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 4d6 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
  - name: Tail Sweep
    type: feat
    slug: tail-sweep
    icon: spiked-tail
    kind: special
    description: Its tail sweeps a half-circle of 30-ft radius. Creatures four or more sizes smaller take 2d6+18 damage
      (Reflex DC 31 half).
    actions:
      - intent: harm
        range: feet
        feet: 30
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: half, dc: 24 + @con }
        effects: [{ kind: damage, amount: 2d6 + @str * 3 / 2, type: bludgeoning }]
  - keen-senses
  - blindsense
