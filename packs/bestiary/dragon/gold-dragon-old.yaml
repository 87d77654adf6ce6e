name: Gold Dragon, Old
type: npc
slug: gold-dragon-old
icon: dragon-orb
description: "A whiskered, sage dragon that parleys first, and then fights with spells as much as with fire. This one is
  401 to 600 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those
  of the Law, Luck and Good domains. Its reach is 15 ft (20 ft with bite). It flies with clumsy maneuverability."
printed:
  cr: 21
  size: gargantuan
  creatureType: dragon
  subtypes: [fire]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 29, die: 12 }]
  hp: 391
  initiative: 0
  speed: { land: 60, fly: 250, swim: 60 }
  space: 20
  ac: { total: 34, touch: 6, flatFooted: 34, parts: [{ value: 28, source: natural }] }
  bab: 29
  grapple: 55
  attack: [{ name: bite, bonus: [39], dice: 4d6, flat: 14 }]
  fullAttack:
    - - { name: bite, bonus: [39], dice: 4d6, flat: 14 }
      - { name: claw, count: 2, bonus: [34], dice: 2d8, flat: 7 }
      - { name: wing, count: 2, bonus: [34], dice: 2d6, flat: 7 }
      - { name: tail slap, bonus: [34], dice: 2d8, flat: 21 }
  saves: { fort: 23, ref: 16, will: 23 }
  abilities: { str: 39, dex: 10, con: 25, int: 24, wis: 25, cha: 24 }
  skills:
    listen: 41
    spot: 41
    search: 39
    disguise: 39
    heal: 39
    concentration: 39
    intimidate: 39
    sense-motive: 39
    diplomacy: 41
    knowledge-arcana: 39
    use-magic-device: 39
    escape-artist: 32
    knowledge-history: 39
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
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
    - { stat: dr.magic, value: 10 }
    - { stat: sr, value: 27 }
  spellLike:
    - grants:
        - { spell: bless, perDay: 3, casterLevel: 11, dc: 18 }
        - { spell: geas-quest, perDay: 1, casterLevel: 11, dc: 23 }
  casts:
    - class: sorcerer
      level: 11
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
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description:
      A 60-ft cone that deals 16d10 fire damage (Reflex DC 31 half), or a 60-ft cone of gas that deals 8 Strength
      damage (Fortitude DC 31 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Fire
        intent: harm
        area: { shape: cone, size: 60 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 24 + @con }
        effects: [{ kind: damage, amount: 16d10, type: fire }]
      - name: Weakening gas
        intent: harm
        area: { shape: cone, size: 60 }
        traits: [breath]
        save: { type: fort, result: negates, dc: 24 + @con }
        effects: [{ kind: ability, ability: str, amount: 8 }]
  - slug: frightful-presence
    note:
      Within 240 ft; DC 31. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 240, centred: true }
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
      (Reflex DC 31 negates), and take 4d6+21 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium]
        save: { type: ref, result: negates, dc: 24 + @con }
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
      (Reflex DC 31 half).
    actions:
      - intent: harm
        range: feet
        feet: 30
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: half, dc: 24 + @con }
        effects: [{ kind: damage, amount: 2d6 + @str * 3 / 2, type: bludgeoning }]
  - slug: alternate-form
    note: Any animal or humanoid of up to Medium size, three times a day.
    uses: 3
    actions: [{ cost: { by: uses }, range: personal }]
  - name: Detect Gems
    type: feat
    slug: detect-gems
    icon: magic-swirl
    kind: special
    description:
      "Three times a day it scans a 60-degree arc for gems: a round of concentration tells whether there are any,
      two how many, and three their place, kind and worth."
    uses: 3
    actions: [{ cost: { by: uses } }]
  - name: Luck Bonus
    type: feat
    slug: luck-bonus
    icon: magic-swirl
    kind: special
    description:
      Once a day it enchants a gem for 1d3+24 hours. While it carries the gem, it and good creatures within 80 ft
      have a +1 luck bonus on saves and checks; anyone it is given to has the bonus alone.
    uses: 1
    actions:
      - cost: { by: uses }
        intent: help
        area: { shape: burst, size: 80, centred: true }
        only: [vs:good]
        duration: { kind: timed, length: 1d3 + 24, unit: hour }
        effects:
          - kind: lasting
            modifiers:
              - { stat: save, value: 1, type: luck }
              - { stat: skill, value: 1, type: luck }
              - { stat: check, value: 1, type: luck }
  - keen-senses
  - breathes-water
  - blindsense
