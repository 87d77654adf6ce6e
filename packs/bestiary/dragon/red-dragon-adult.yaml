name: Red Dragon, Adult
type: npc
slug: red-dragon-adult
icon: dragon-breath
description: "The greediest of dragons, and sure of itself. It uses tooth and claw on the weak, so that its fire won't
  spoil their treasure. This one is 101 to 200 years old. Its feats, skills and spells are one choice of many: it can
  also learn cleric spells, and those of the Chaos, Evil and Fire domains. Its reach is 10 ft (15 ft with bite). It
  flies with poor maneuverability."
printed:
  cr: 15
  size: huge
  creatureType: dragon
  subtypes: [fire]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 22, die: 12 }]
  hp: 253
  initiative: 0
  speed: { land: 40, fly: 150 }
  space: 15
  ac: { total: 29, touch: 8, flatFooted: 29, parts: [{ value: 21, source: natural }] }
  bab: 22
  grapple: 41
  attack: [{ name: bite, bonus: [31], dice: 2d8, flat: 11 }]
  fullAttack:
    - - { name: bite, bonus: [31], dice: 2d8, flat: 11 }
      - { name: claw, count: 2, bonus: [26], dice: 2d6, flat: 5 }
      - { name: wing, count: 2, bonus: [26], dice: 1d8, flat: 5 }
      - { name: tail slap, bonus: [26], dice: 2d6, flat: 16 }
  saves: { fort: 18, ref: 13, will: 17 }
  abilities: { str: 33, dex: 10, con: 21, int: 16, wis: 19, cha: 16 }
  skills:
    listen: 31
    spot: 31
    search: 28
    appraise: 28
    bluff: 28
    concentration: 30
    intimidate: 30
    sense-motive: 29
    diplomacy: 32
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave, Wingover, Improved Sunder]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
    - { stat: dr.magic, value: 5 }
    - { stat: sr, value: 21 }
  spellLike: [{ grants: [{ spell: locate-object, perDay: 6, casterLevel: 7, dc: 15 }] }]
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
    description: A 50-ft cone that deals 12d10 fire damage (Reflex DC 26 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 21 + @con }
        effects: [{ kind: damage, amount: 12d10, type: fire }]
  - slug: frightful-presence
    note:
      Within 180 ft; DC 24. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 180, centred: true }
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
      (Reflex DC 26 negates), and take 2d8+16 damage each round that they stay so.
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
  - blindsense
