name: Copper Dragon, Young Adult
type: npc
slug: copper-dragon-young-adult
icon: double-dragon
description: "A prankster of the hills, which spares whoever tells it a new joke and mires the rest in mud. This one is
  51 to 100 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those
  of the Chaos, Earth and Trickery domains. Its reach is 5 ft (10 ft with bite). It flies with poor maneuverability."
printed:
  cr: 11
  size: large
  creatureType: dragon
  subtypes: [earth]
  alignment: cg
  languages: Draconic
  hitDice: [{ count: 17, die: 12 }]
  hp: 161
  initiative: 0
  speed: { land: 40, fly: 150 }
  space: 10
  ac: { total: 25, touch: 9, flatFooted: 25, parts: [{ value: 16, source: natural }] }
  bab: 17
  grapple: 25
  attack: [{ name: bite, bonus: [20], dice: 2d6, flat: 4 }]
  fullAttack:
    - - { name: bite, bonus: [20], dice: 2d6, flat: 4 }
      - { name: claw, count: 2, bonus: [15], dice: 1d8, flat: 2 }
      - { name: wing, count: 2, bonus: [15], dice: 1d6, flat: 2 }
      - { name: tail slap, bonus: [15], dice: 1d8, flat: 6 }
  saves: { fort: 13, ref: 10, will: 13 }
  abilities: { str: 19, dex: 10, con: 17, int: 16, wis: 17, cha: 16 }
  skills:
    listen: 25
    spot: 25
    search: 23
    bluff: 23
    hide: 16
    concentration: 23
    intimidate: 25
    sense-motive: 23
    diplomacy: 27
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.acid }
    - { stat: dr.magic, value: 5 }
    - { stat: sr, value: 19 }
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
    description: A 80-ft line that deals 10d4 acid damage (Reflex DC 21 half), or a 40-ft cone of gas that
      [slows](slug:slow) creatures for 1d6+5 rounds (Fortitude DC 21 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Acid
        intent: harm
        area: { shape: line, size: 80 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 18 + @con }
        effects: [{ kind: damage, amount: 10d4, type: acid }]
      - name: Slow gas
        intent: harm
        area: { shape: cone, size: 40 }
        traits: [breath, binding]
        save: { type: fort, result: negates, dc: 18 + @con }
        effects:
          - kind: lasting
            modifiers:
              - { stat: attack, value: -1 }
              - { stat: ac, value: -1 }
              - { stat: ref, value: -1 }
              - { stat: halfSpeed }
            length: 1d6 + 5
            unit: round
        partial: true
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
        save: { type: will, result: negates, dc: 18 + @cha }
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
