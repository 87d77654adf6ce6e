name: Red Dragon, Ancient
type: npc
slug: red-dragon-ancient
icon: dragon-breath
description: "The greediest of dragons, and sure of itself. It uses tooth and claw on the weak, so that its fire won't
  spoil their treasure. This one is 801 to 1,000 years old. Its feats, skills and spells are one choice of many: it can
  also learn cleric spells, and those of the Chaos, Evil and Fire domains. Its reach is 15 ft (20 ft with bite). It
  flies with clumsy maneuverability."
printed:
  cr: 23
  size: gargantuan
  creatureType: dragon
  subtypes: [fire]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 34, die: 12 }]
  hp: 527
  initiative: 0
  speed: { land: 40, fly: 200 }
  space: 20
  ac: { total: 39, touch: 6, flatFooted: 39, parts: [{ value: 33, source: natural }] }
  bab: 34
  grapple: 60
  attack: [{ name: bite, bonus: [44], dice: 4d6, flat: 14 }]
  fullAttack:
    - - { name: bite, bonus: [44], dice: 4d6, flat: 14 }
      - { name: claw, count: 2, bonus: [39], dice: 2d8, flat: 7 }
      - { name: wing, count: 2, bonus: [39], dice: 2d6, flat: 7 }
      - { name: tail slap, bonus: [39], dice: 2d8, flat: 21 }
  saves: { fort: 28, ref: 19, will: 26 }
  abilities: { str: 39, dex: 10, con: 29, int: 24, wis: 25, cha: 24 }
  skills:
    listen: 46
    spot: 46
    search: 44
    appraise: 44
    bluff: 44
    concentration: 46
    intimidate: 46
    sense-motive: 44
    diplomacy: 48
    knowledge-arcana: 44
    use-magic-device: 44
    escape-artist: 37
    knowledge-history: 44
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
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
    - { stat: dr.magic, value: 15 }
    - { stat: sr, value: 28 }
  spellLike:
    - grants:
        - { spell: locate-object, perDay: 10, casterLevel: 15, dc: 19 }
        - { spell: suggestion, perDay: 3, casterLevel: 15, dc: 20 }
        - { spell: find-the-path, perDay: 1, casterLevel: 15, dc: 23 }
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
    description: A 60-ft cone that deals 20d10 fire damage (Reflex DC 36 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 60 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 27 + @con }
        effects: [{ kind: damage, amount: 20d10, type: fire }]
  - slug: frightful-presence
    note:
      Within 300 ft; DC 34. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 300, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 27 + @cha }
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
      (Reflex DC 36 negates), and take 4d6+21 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium]
        save: { type: ref, result: negates, dc: 27 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 4d6 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
  - name: Tail Sweep
    type: feat
    slug: tail-sweep
    icon: spiked-tail
    kind: special
    description: Its tail sweeps a half-circle of 30-ft radius. Creatures four or more sizes smaller take 2d6+21 damage
      (Reflex DC 36 half).
    actions:
      - intent: harm
        range: feet
        feet: 30
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: half, dc: 27 + @con }
        effects: [{ kind: damage, amount: 2d6 + @str * 3 / 2, type: bludgeoning }]
  - keen-senses
  - blindsense
