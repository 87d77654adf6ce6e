name: Green Dragon, Mature Adult
type: npc
slug: green-dragon-mature-adult
icon: dragon-spiral
description: A forest dragon that stalks, bullies and questions its prey before it breathes corrosive gas. This one is
  201 to 400 years old. Its feats, skills and spells are one choice of many. Its reach is 10 ft (15 ft with bite). It
  flies with poor maneuverability.
printed:
  cr: 16
  size: huge
  creatureType: dragon
  subtypes: [air]
  alignment: le
  languages: Draconic
  hitDice: [{ count: 23, die: 12 }]
  hp: 264
  initiative: 0
  speed: { land: 40, fly: 150, swim: 40 }
  space: 15
  ac: { total: 30, touch: 8, flatFooted: 30, parts: [{ value: 22, source: natural }] }
  bab: 23
  grapple: 40
  attack: [{ name: bite, bonus: [30], dice: 2d8, flat: 9 }]
  fullAttack:
    - - { name: bite, bonus: [30], dice: 2d8, flat: 9 }
      - { name: claw, count: 2, bonus: [25], dice: 2d6, flat: 4 }
      - { name: wing, count: 2, bonus: [25], dice: 1d8, flat: 4 }
      - { name: tail slap, bonus: [25], dice: 2d6, flat: 13 }
  saves: { fort: 18, ref: 13, will: 16 }
  abilities: { str: 29, dex: 10, con: 21, int: 16, wis: 17, cha: 16 }
  skills:
    listen: 31
    spot: 31
    search: 29
    bluff: 29
    hide: 18
    move-silently: 26
    concentration: 31
    intimidate: 31
    sense-motive: 29
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave, Wingover, Improved Sunder]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.acid }
    - { stat: dr.magic, value: 10 }
    - { stat: sr, value: 22 }
  spellLike: [{ grants: [{ spell: suggestion, perDay: 3, casterLevel: 7, dc: 16 }] }]
  casts:
    - class: sorcerer
      level: 7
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
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 50-ft cone that deals 14d6 acid damage (Reflex DC 26 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 21 + @con }
        effects: [{ kind: damage, amount: 14d6, type: acid }]
  - slug: frightful-presence
    note:
      Within 210 ft; DC 24. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 210, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 21 + @cha }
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
      (Reflex DC 26 negates), and take 2d8+13 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 21 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 2d8 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
  - keen-senses
  - breathes-water
  - blindsense
