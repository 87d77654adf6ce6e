name: Copper Dragon, Mature Adult
type: npc
slug: copper-dragon-mature-adult
icon: double-dragon
description: "A prankster of the hills, which spares whoever tells it a new joke and mires the rest in mud. This one is
  201 to 400 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those
  of the Chaos, Earth and Trickery domains. Its reach is 10 ft (15 ft with bite). It flies with poor maneuverability."
printed:
  cr: 16
  size: huge
  creatureType: dragon
  subtypes: [earth]
  alignment: cg
  languages: Draconic
  hitDice: [{ count: 23, die: 12 }]
  hp: 264
  initiative: 0
  speed: { land: 40, fly: 150 }
  space: 15
  ac: { total: 30, touch: 8, flatFooted: 30, parts: [{ value: 22, source: natural }] }
  bab: 23
  grapple: 39
  attack: [{ name: bite, bonus: [29], dice: 2d8, flat: 8 }]
  fullAttack:
    - - { name: bite, bonus: [29], dice: 2d8, flat: 8 }
      - { name: claw, count: 2, bonus: [24], dice: 2d6, flat: 4 }
      - { name: wing, count: 2, bonus: [24], dice: 1d8, flat: 4 }
      - { name: tail slap, bonus: [24], dice: 2d6, flat: 12 }
  saves: { fort: 18, ref: 13, will: 17 }
  abilities: { str: 27, dex: 10, con: 21, int: 18, wis: 19, cha: 18 }
  skills:
    listen: 32
    spot: 32
    search: 30
    bluff: 30
    hide: 18
    concentration: 31
    intimidate: 32
    sense-motive: 30
    diplomacy: 34
    knowledge-arcana: 30
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave, Wingover, Improved Sunder]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.acid }
    - { stat: dr.magic, value: 10 }
    - { stat: sr, value: 23 }
  spellLike: [{ grants: [{ spell: stone-shape, perDay: 2, casterLevel: 9, dc: 18 }] }]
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
    description: A 100-ft line that deals 14d4 acid damage (Reflex DC 26 half), or a 50-ft cone of gas that
      [slows](slug:slow) creatures for 1d6+7 rounds (Fortitude DC 26 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Acid
        intent: harm
        area: { shape: line, size: 100 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 21 + @con }
        effects: [{ kind: damage, amount: 14d4, type: acid }]
      - name: Slow gas
        intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, binding]
        save: { type: fort, result: negates, dc: 21 + @con }
        effects:
          - kind: lasting
            modifiers:
              - { stat: attack, value: -1 }
              - { stat: ac, value: -1 }
              - { stat: ref, value: -1 }
              - { stat: halfSpeed }
            length: 1d6 + 7
            unit: round
        partial: true
  - slug: frightful-presence
    note:
      Within 210 ft; DC 25. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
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
      (Reflex DC 26 negates), and take 2d8+12 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 21 + @con }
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
