name: Red Dragon, Wyrm
type: npc
slug: red-dragon-wyrm
icon: dragon-breath
description: "The greediest of dragons, and sure of itself. It uses tooth and claw on the weak, so that its fire won't
  spoil their treasure. This one is 1,001 to 1,200 years old. Its feats, skills and spells are one choice of many: it
  can also learn cleric spells, and those of the Chaos, Evil and Fire domains. Its reach is 15 ft (20 ft with bite). It
  flies with clumsy maneuverability."
printed:
  cr: 24
  size: gargantuan
  creatureType: dragon
  subtypes: [fire]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 37, die: 12 }]
  hp: 610
  initiative: 0
  speed: { land: 40, fly: 200 }
  space: 20
  ac: { total: 42, touch: 6, flatFooted: 42, parts: [{ value: 36, source: natural }] }
  bab: 37
  grapple: 64
  attack: [{ name: bite, bonus: [48], dice: 4d6, flat: 15 }]
  fullAttack:
    - - { name: bite, bonus: [48], dice: 4d6, flat: 15 }
      - { name: claw, count: 2, bonus: [43], dice: 2d8, flat: 7 }
      - { name: wing, count: 2, bonus: [43], dice: 2d6, flat: 7 }
      - { name: tail slap, bonus: [43], dice: 2d8, flat: 22 }
  saves: { fort: 30, ref: 20, will: 27 }
  abilities: { str: 41, dex: 10, con: 31, int: 24, wis: 25, cha: 24 }
  skills:
    listen: 49
    spot: 49
    search: 47
    appraise: 47
    bluff: 47
    concentration: 50
    intimidate: 49
    sense-motive: 47
    diplomacy: 51
    knowledge-arcana: 47
    use-magic-device: 47
    escape-artist: 40
    knowledge-history: 47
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
    - Combat Reflexes
    - Improved Overrun
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
    - { stat: dr.magic, value: 20 }
    - { stat: sr, value: 30 }
  spellLike:
    - grants:
        - { spell: locate-object, perDay: 11, casterLevel: 17, dc: 19 }
        - { spell: suggestion, perDay: 3, casterLevel: 17, dc: 20 }
        - { spell: find-the-path, perDay: 1, casterLevel: 17, dc: 23 }
  casts:
    - class: sorcerer
      level: 17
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
        - maze
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 60-ft cone that deals 22d10 fire damage (Reflex DC 38 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 60 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 28 + @con }
        effects: [{ kind: damage, amount: 22d10, type: fire }]
  - slug: frightful-presence
    note:
      Within 330 ft; DC 35. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 330, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 28 + @cha }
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
      (Reflex DC 38 negates), and take 4d6+22 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium]
        save: { type: ref, result: negates, dc: 28 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 4d6 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
  - name: Tail Sweep
    type: feat
    slug: tail-sweep
    icon: spiked-tail
    kind: special
    description: Its tail sweeps a half-circle of 30-ft radius. Creatures four or more sizes smaller take 2d6+22 damage
      (Reflex DC 38 half).
    actions:
      - intent: harm
        range: feet
        feet: 30
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: half, dc: 28 + @con }
        effects: [{ kind: damage, amount: 2d6 + @str * 3 / 2, type: bludgeoning }]
  - keen-senses
  - blindsense
