name: Green Dragon, Adult
type: npc
slug: green-dragon-adult
icon: dragon-spiral
description: A forest dragon that stalks, bullies and questions its prey before it breathes corrosive gas. This one is
  101 to 200 years old. Its feats, skills and spells are one choice of many. Its reach is 10 ft (15 ft with bite). It
  flies with poor maneuverability.
printed:
  cr: 13
  size: huge
  creatureType: dragon
  subtypes: [air]
  alignment: le
  languages: Draconic
  hitDice: [{ count: 20, die: 12 }]
  hp: 230
  initiative: 0
  speed: { land: 40, fly: 150, swim: 40 }
  space: 15
  ac: { total: 27, touch: 8, flatFooted: 27, parts: [{ value: 19, source: natural }] }
  bab: 20
  grapple: 36
  attack: [{ name: bite, bonus: [26], dice: 2d8, flat: 8 }]
  fullAttack:
    - - { name: bite, bonus: [26], dice: 2d8, flat: 8 }
      - { name: claw, count: 2, bonus: [21], dice: 2d6, flat: 4 }
      - { name: wing, count: 2, bonus: [21], dice: 1d8, flat: 4 }
      - { name: tail slap, bonus: [21], dice: 2d6, flat: 12 }
  saves: { fort: 17, ref: 12, will: 15 }
  abilities: { str: 27, dex: 10, con: 21, int: 16, wis: 17, cha: 16 }
  skills:
    listen: 28
    spot: 28
    search: 26
    bluff: 26
    hide: 15
    move-silently: 23
    concentration: 28
    intimidate: 28
    sense-motive: 26
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave, Wingover]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.acid }
    - { stat: dr.magic, value: 5 }
    - { stat: sr, value: 21 }
  spellLike: [{ grants: [{ spell: suggestion, perDay: 3, casterLevel: 6, dc: 16 }] }]
  casts:
    - class: sorcerer
      level: 5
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
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 50-ft cone that deals 12d6 acid damage (Reflex DC 25 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 20 + @con }
        effects: [{ kind: damage, amount: 12d6, type: acid }]
  - slug: frightful-presence
    note:
      Within 180 ft; DC 23. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 180, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 20 + @cha }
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
      (Reflex DC 25 negates), and take 2d8+12 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 20 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 2d8 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
  - keen-senses
  - breathes-water
  - blindsense
