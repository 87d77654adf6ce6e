name: Copper Dragon, Old
type: npc
slug: copper-dragon-old
icon: double-dragon
description: "A prankster of the hills, which spares whoever tells it a new joke and mires the rest in mud. This one is
  401 to 600 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those
  of the Chaos, Earth and Trickery domains. Its reach is 10 ft (15 ft with bite). It flies with poor maneuverability."
printed:
  cr: 19
  size: huge
  creatureType: dragon
  subtypes: [earth]
  alignment: cg
  languages: Draconic
  hitDice: [{ count: 26, die: 12 }]
  hp: 299
  initiative: 0
  speed: { land: 40, fly: 150 }
  space: 15
  ac: { total: 33, touch: 8, flatFooted: 33, parts: [{ value: 25, source: natural }] }
  bab: 26
  grapple: 43
  attack: [{ name: bite, bonus: [33], dice: 2d8, flat: 9 }]
  fullAttack:
    - - { name: bite, bonus: [33], dice: 2d8, flat: 9 }
      - { name: claw, count: 2, bonus: [28], dice: 2d6, flat: 4 }
      - { name: wing, count: 2, bonus: [28], dice: 1d8, flat: 4 }
      - { name: tail slap, bonus: [28], dice: 2d6, flat: 13 }
  saves: { fort: 20, ref: 15, will: 19 }
  abilities: { str: 29, dex: 10, con: 21, int: 18, wis: 19, cha: 18 }
  skills:
    listen: 35
    spot: 35
    search: 33
    bluff: 33
    hide: 21
    concentration: 34
    intimidate: 35
    sense-motive: 33
    diplomacy: 37
    knowledge-arcana: 33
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
    - { stat: immune.acid }
    - { stat: dr.magic, value: 10 }
    - { stat: sr, value: 25 }
  spellLike:
    - grants:
        - { spell: stone-shape, perDay: 2, casterLevel: 11, dc: 18 }
        - { spell: transmute-rock-to-mud, perDay: 1, casterLevel: 11, dc: 19, note: or mud to rock }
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
    description: A 100-ft line that deals 16d4 acid damage (Reflex DC 28 half), or a 50-ft cone of gas that
      [slows](slug:slow) creatures for 1d6+8 rounds (Fortitude DC 28 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Acid
        intent: harm
        area: { shape: line, size: 100 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 23 + @con }
        effects: [{ kind: damage, amount: 16d4, type: acid }]
      - name: Slow gas
        intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, binding]
        save: { type: fort, result: negates, dc: 23 + @con }
        effects:
          - kind: lasting
            modifiers:
              - { stat: attack, value: -1 }
              - { stat: ac, value: -1 }
              - { stat: ref, value: -1 }
              - { stat: halfSpeed }
            length: 1d6 + 8
            unit: round
        partial: true
  - slug: frightful-presence
    note:
      Within 240 ft; DC 27. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 240, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 23 + @cha }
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
      (Reflex DC 28 negates), and take 2d8+13 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 23 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 2d8 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
  - name: Stone Climbing
    type: feat
    slug: stone-climbing
    icon: gecko
    kind: special
    description: It climbs stone as if by [spider climb](slug:spider-climb).
  - keen-senses
  - blindsense
