name: Copper Dragon, Ancient
type: npc
slug: copper-dragon-ancient
icon: double-dragon
description: "A prankster of the hills, which spares whoever tells it a new joke and mires the rest in mud. This one is
  801 to 1,000 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and
  those of the Chaos, Earth and Trickery domains. Its reach is 10 ft (15 ft with bite). It flies with poor
  maneuverability."
printed:
  cr: 22
  size: huge
  creatureType: dragon
  subtypes: [earth]
  alignment: cg
  languages: Draconic
  hitDice: [{ count: 32, die: 12 }]
  hp: 400
  initiative: 0
  speed: { land: 40, fly: 150 }
  space: 15
  ac: { total: 39, touch: 8, flatFooted: 39, parts: [{ value: 31, source: natural }] }
  bab: 32
  grapple: 51
  attack: [{ name: bite, bonus: [41], dice: 2d8, flat: 11 }]
  fullAttack:
    - - { name: bite, bonus: [41], dice: 2d8, flat: 11 }
      - { name: claw, count: 2, bonus: [36], dice: 2d6, flat: 5 }
      - { name: wing, count: 2, bonus: [36], dice: 1d8, flat: 5 }
      - { name: tail slap, bonus: [36], dice: 2d6, flat: 16 }
  saves: { fort: 24, ref: 18, will: 23 }
  abilities: { str: 33, dex: 10, con: 23, int: 20, wis: 21, cha: 20 }
  skills:
    listen: 42
    spot: 42
    search: 40
    bluff: 40
    hide: 27
    concentration: 41
    intimidate: 42
    sense-motive: 40
    diplomacy: 44
    knowledge-arcana: 40
    use-magic-device: 40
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
    - Great Cleave
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.acid }
    - { stat: dr.magic, value: 15 }
    - { stat: sr, value: 28 }
  spellLike:
    - grants:
        - { spell: stone-shape, perDay: 2, casterLevel: 15, dc: 19 }
        - { spell: transmute-rock-to-mud, perDay: 1, casterLevel: 15, dc: 20, note: or mud to rock }
        - { spell: wall-of-stone, perDay: 1, casterLevel: 15, dc: 20 }
  casts:
    - class: sorcerer
      level: 15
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
        - spell-turning
        - teleport-greater
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 100-ft line that deals 20d4 acid damage (Reflex DC 32 half), or a 50-ft cone of gas that
      [slows](slug:slow) creatures for 1d6+10 rounds (Fortitude DC 32 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Acid
        intent: harm
        area: { shape: line, size: 100 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 26 + @con }
        effects: [{ kind: damage, amount: 20d4, type: acid }]
      - name: Slow gas
        intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, binding]
        save: { type: fort, result: negates, dc: 26 + @con }
        effects:
          - kind: lasting
            modifiers:
              - { stat: attack, value: -1 }
              - { stat: ac, value: -1 }
              - { stat: ref, value: -1 }
              - { stat: halfSpeed }
            length: 1d6 + 10
            unit: round
        partial: true
  - slug: frightful-presence
    note:
      Within 300 ft; DC 31. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 300, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 26 + @cha }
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
      (Reflex DC 32 negates), and take 2d8+16 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 26 + @con }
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
