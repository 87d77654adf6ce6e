name: Copper Dragon, Adult
type: npc
slug: copper-dragon-adult
icon: double-dragon
description: "A prankster of the hills, which spares whoever tells it a new joke and mires the rest in mud. This one is
  101 to 200 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those
  of the Chaos, Earth and Trickery domains. Its reach is 5 ft (10 ft with bite). It flies with poor maneuverability."
printed:
  cr: 14
  size: large
  creatureType: dragon
  subtypes: [earth]
  alignment: cg
  languages: Draconic
  hitDice: [{ count: 20, die: 12 }]
  hp: 210
  initiative: 0
  speed: { land: 40, fly: 150 }
  space: 10
  ac: { total: 28, touch: 9, flatFooted: 28, parts: [{ value: 19, source: natural }] }
  bab: 20
  grapple: 30
  attack: [{ name: bite, bonus: [25], dice: 2d6, flat: 6 }]
  fullAttack:
    - - { name: bite, bonus: [25], dice: 2d6, flat: 6 }
      - { name: claw, count: 2, bonus: [20], dice: 1d8, flat: 3 }
      - { name: wing, count: 2, bonus: [20], dice: 1d6, flat: 3 }
      - { name: tail slap, bonus: [20], dice: 1d8, flat: 9 }
  saves: { fort: 16, ref: 12, will: 15 }
  abilities: { str: 23, dex: 10, con: 19, int: 16, wis: 17, cha: 16 }
  skills:
    listen: 28
    spot: 28
    search: 26
    bluff: 26
    hide: 19
    concentration: 27
    intimidate: 28
    sense-motive: 26
    diplomacy: 30
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave, Wingover]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.acid }
    - { stat: dr.magic, value: 5 }
    - { stat: sr, value: 21 }
  spellLike: [{ grants: [{ spell: stone-shape, perDay: 2, casterLevel: 7, dc: 17 }] }]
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
    description: A 80-ft line that deals 12d4 acid damage (Reflex DC 24 half), or a 40-ft cone of gas that
      [slows](slug:slow) creatures for 1d6+6 rounds (Fortitude DC 24 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Acid
        intent: harm
        area: { shape: line, size: 80 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 20 + @con }
        effects: [{ kind: damage, amount: 12d4, type: acid }]
      - name: Slow gas
        intent: harm
        area: { shape: cone, size: 40 }
        traits: [breath, binding]
        save: { type: fort, result: negates, dc: 20 + @con }
        effects:
          - kind: lasting
            modifiers:
              - { stat: attack, value: -1 }
              - { stat: ac, value: -1 }
              - { stat: ref, value: -1 }
              - { stat: halfSpeed }
            length: 1d6 + 6
            unit: round
        partial: true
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
  - name: Stone Climbing
    type: feat
    slug: stone-climbing
    icon: gecko
    kind: special
    description: It climbs stone as if by [spider climb](slug:spider-climb).
  - keen-senses
  - blindsense
