name: Red Dragon, Young Adult
type: npc
slug: red-dragon-young-adult
icon: dragon-breath
description: "The greediest of dragons, and sure of itself. It uses tooth and claw on the weak, so that its fire won't
  spoil their treasure. This one is 51 to 100 years old. Its feats, skills and spells are one choice of many: it can
  also learn cleric spells, and those of the Chaos, Evil and Fire domains. Its reach is 10 ft (15 ft with bite). It
  flies with poor maneuverability."
printed:
  cr: 13
  size: huge
  creatureType: dragon
  subtypes: [fire]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 19, die: 12 }]
  hp: 218
  initiative: 0
  speed: { land: 40, fly: 150 }
  space: 15
  ac: { total: 26, touch: 8, flatFooted: 26, parts: [{ value: 18, source: natural }] }
  bab: 19
  grapple: 37
  attack: [{ name: bite, bonus: [27], dice: 2d8, flat: 10 }]
  fullAttack:
    - - { name: bite, bonus: [27], dice: 2d8, flat: 10 }
      - { name: claw, count: 2, bonus: [22], dice: 2d6, flat: 5 }
      - { name: wing, count: 2, bonus: [22], dice: 1d8, flat: 5 }
      - { name: tail slap, bonus: [22], dice: 2d6, flat: 15 }
  saves: { fort: 16, ref: 11, will: 13 }
  abilities: { str: 31, dex: 10, con: 21, int: 14, wis: 15, cha: 14 }
  skills:
    listen: 26
    spot: 26
    search: 24
    appraise: 24
    bluff: 24
    concentration: 27
    intimidate: 26
    sense-motive: 24
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave, Wingover]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
    - { stat: dr.magic, value: 5 }
    - { stat: sr, value: 19 }
  spellLike: [{ grants: [{ spell: locate-object, perDay: 5, casterLevel: 5, dc: 14 }] }]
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
    description: A 50-ft cone that deals 10d10 fire damage (Reflex DC 24 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 19 + @con }
        effects: [{ kind: damage, amount: 10d10, type: fire }]
  - slug: frightful-presence
    note:
      Within 150 ft; DC 21. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 150, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 19 + @cha }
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
      (Reflex DC 24 negates), and take 2d8+15 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 19 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 2d8 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
  - keen-senses
  - blindsense
