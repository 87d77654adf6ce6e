name: Red Dragon, Great Wyrm
type: npc
slug: red-dragon-great-wyrm
icon: dragon-breath
description: "The greediest of dragons, and sure of itself. It uses tooth and claw on the weak, so that its fire won't
  spoil their treasure. This one is over 1,200 years old. Its feats, skills and spells are one choice of many: it can
  also learn cleric spells, and those of the Chaos, Evil and Fire domains. Its reach is 20 ft (30 ft with bite). It
  flies with clumsy maneuverability."
printed:
  cr: 26
  size: colossal
  creatureType: dragon
  subtypes: [fire]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 40, die: 12 }]
  hp: 660
  initiative: 0
  speed: { land: 40, fly: 200 }
  space: 30
  ac: { total: 41, touch: 2, flatFooted: 41, parts: [{ value: 39, source: natural }] }
  bab: 40
  grapple: 73
  attack: [{ name: bite, bonus: [49], dice: 4d8, flat: 17 }]
  fullAttack:
    - - { name: bite, bonus: [49], dice: 4d8, flat: 17 }
      - { name: claw, count: 2, bonus: [44], dice: 4d6, flat: 8 }
      - { name: wing, count: 2, bonus: [44], dice: 2d8, flat: 8 }
      - { name: tail slap, bonus: [44], dice: 4d6, flat: 25 }
  saves: { fort: 32, ref: 22, will: 30 }
  abilities: { str: 45, dex: 10, con: 31, int: 26, wis: 27, cha: 26 }
  skills:
    listen: 53
    spot: 53
    search: 51
    appraise: 51
    bluff: 51
    concentration: 53
    intimidate: 53
    sense-motive: 51
    diplomacy: 55
    knowledge-arcana: 51
    use-magic-device: 51
    escape-artist: 43
    knowledge-history: 51
    knowledge-nature: 51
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
    - Awesome Blow
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
    - { stat: dr.magic, value: 20 }
    - { stat: sr, value: 32 }
  spellLike:
    - grants:
        - { spell: locate-object, perDay: 12, casterLevel: 19, dc: 20 }
        - { spell: suggestion, perDay: 3, casterLevel: 19, dc: 21 }
        - { spell: find-the-path, perDay: 1, casterLevel: 19, dc: 24 }
        - { spell: discern-location, perDay: 1, casterLevel: 19, dc: 26 }
  casts:
    - class: sorcerer
      level: 19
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
        - time-stop
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 70-ft cone that deals 24d10 fire damage (Reflex DC 40 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: cone, size: 70 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 30 + @con }
        effects: [{ kind: damage, amount: 24d10, type: fire }]
  - slug: frightful-presence
    note:
      Within 360 ft; DC 38. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 360, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 30 + @cha }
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
      (Reflex DC 40 negates), and take 4d8+25 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium|vs:large]
        save: { type: ref, result: negates, dc: 30 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 4d8 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
  - name: Tail Sweep
    type: feat
    slug: tail-sweep
    icon: spiked-tail
    kind: special
    description: Its tail sweeps a half-circle of 40-ft radius. Creatures four or more sizes smaller take 2d8+25 damage
      (Reflex DC 40 half).
    actions:
      - intent: harm
        range: feet
        feet: 40
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium]
        save: { type: ref, result: half, dc: 30 + @con }
        effects: [{ kind: damage, amount: 2d8 + @str * 3 / 2, type: bludgeoning }]
  - keen-senses
  - blindsense
