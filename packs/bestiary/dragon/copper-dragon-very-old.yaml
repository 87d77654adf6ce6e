name: Copper Dragon, Very Old
type: npc
slug: copper-dragon-very-old
icon: double-dragon
description: "A prankster of the hills, which spares whoever tells it a new joke and mires the rest in mud. This one is
  601 to 800 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those
  of the Chaos, Earth and Trickery domains. Its reach is 10 ft (15 ft with bite). It flies with poor maneuverability."
printed:
  cr: 20
  size: huge
  creatureType: dragon
  subtypes: [earth]
  alignment: cg
  languages: Draconic
  hitDice: [{ count: 29, die: 12 }]
  hp: 362
  initiative: 0
  speed: { land: 40, fly: 150 }
  space: 15
  ac: { total: 36, touch: 8, flatFooted: 36, parts: [{ value: 28, source: natural }] }
  bab: 29
  grapple: 47
  attack: [{ name: bite, bonus: [37], dice: 2d8, flat: 10 }]
  fullAttack:
    - - { name: bite, bonus: [37], dice: 2d8, flat: 10 }
      - { name: claw, count: 2, bonus: [32], dice: 2d6, flat: 5 }
      - { name: wing, count: 2, bonus: [32], dice: 1d8, flat: 5 }
      - { name: tail slap, bonus: [32], dice: 2d6, flat: 15 }
  saves: { fort: 22, ref: 16, will: 21 }
  abilities: { str: 31, dex: 10, con: 23, int: 20, wis: 21, cha: 20 }
  skills:
    listen: 39
    spot: 39
    search: 37
    bluff: 37
    hide: 24
    concentration: 38
    intimidate: 39
    sense-motive: 37
    diplomacy: 41
    knowledge-arcana: 37
    use-magic-device: 37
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
    - { stat: immune.acid }
    - { stat: dr.magic, value: 15 }
    - { stat: sr, value: 26 }
  spellLike:
    - grants:
        - { spell: stone-shape, perDay: 2, casterLevel: 13, dc: 19 }
        - { spell: transmute-rock-to-mud, perDay: 1, casterLevel: 13, dc: 20, note: or mud to rock }
  casts:
    - class: sorcerer
      level: 13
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
        - dispel-magic-greater
        - chain-lightning
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 100-ft line that deals 18d4 acid damage (Reflex DC 30 half), or a 50-ft cone of gas that
      [slows](slug:slow) creatures for 1d6+9 rounds (Fortitude DC 30 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Acid
        intent: harm
        area: { shape: line, size: 100 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 24 + @con }
        effects: [{ kind: damage, amount: 18d4, type: acid }]
      - name: Slow gas
        intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, binding]
        save: { type: fort, result: negates, dc: 24 + @con }
        effects:
          - kind: lasting
            modifiers:
              - { stat: attack, value: -1 }
              - { stat: ac, value: -1 }
              - { stat: ref, value: -1 }
              - { stat: halfSpeed }
            length: 1d6 + 9
            unit: round
        partial: true
  - slug: frightful-presence
    note:
      Within 270 ft; DC 29. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 270, centred: true }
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
      (Reflex DC 30 negates), and take 2d8+15 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 24 + @con }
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
