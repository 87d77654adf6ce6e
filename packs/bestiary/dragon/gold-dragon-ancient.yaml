name: Gold Dragon, Ancient
type: npc
slug: gold-dragon-ancient
icon: dragon-orb
description: "A whiskered, sage dragon that parleys first, and then fights with spells as much as with fire. This one is
  801 to 1,000 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and
  those of the Law, Luck and Good domains. Its reach is 15 ft (20 ft with bite). It flies with clumsy maneuverability."
printed:
  cr: 24
  size: gargantuan
  creatureType: dragon
  subtypes: [fire]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 35, die: 12 }]
  hp: 542
  initiative: 0
  speed: { land: 60, fly: 250, swim: 60 }
  space: 20
  ac: { total: 40, touch: 6, flatFooted: 40, parts: [{ value: 34, source: natural }] }
  bab: 35
  grapple: 63
  attack: [{ name: bite, bonus: [47], dice: 4d6, flat: 16 }]
  fullAttack:
    - - { name: bite, bonus: [47], dice: 4d6, flat: 16 }
      - { name: claw, count: 2, bonus: [42], dice: 2d8, flat: 8 }
      - { name: wing, count: 2, bonus: [42], dice: 2d6, flat: 8 }
      - { name: tail slap, bonus: [42], dice: 2d8, flat: 24 }
  saves: { fort: 28, ref: 19, will: 28 }
  abilities: { str: 43, dex: 10, con: 29, int: 28, wis: 29, cha: 28 }
  skills:
    listen: 49
    spot: 49
    search: 47
    disguise: 47
    heal: 47
    concentration: 47
    intimidate: 47
    sense-motive: 47
    diplomacy: 49
    knowledge-arcana: 47
    use-magic-device: 47
    escape-artist: 38
    knowledge-history: 47
    knowledge-nature: 47
    knowledge-planes: 47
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
    - { stat: sr, value: 30 }
  spellLike:
    - grants:
        - { spell: bless, perDay: 3, casterLevel: 15, dc: 20 }
        - { spell: geas-quest, perDay: 1, casterLevel: 15, dc: 25 }
        - { spell: sunburst, perDay: 1, casterLevel: 15, dc: 27 }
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
    description: A 60-ft cone that deals 20d10 fire damage (Reflex DC 36 half), or a 60-ft cone of gas that deals 10
      Strength damage (Fortitude DC 36 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Fire
        intent: harm
        area: { shape: cone, size: 60 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 27 + @con }
        effects: [{ kind: damage, amount: 20d10, type: fire }]
      - name: Weakening gas
        intent: harm
        area: { shape: cone, size: 60 }
        traits: [breath]
        save: { type: fort, result: negates, dc: 27 + @con }
        effects: [{ kind: ability, ability: str, amount: 10 }]
  - slug: frightful-presence
    note:
      Within 300 ft; DC 36. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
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
      (Reflex DC 36 negates), and take 4d6+24 damage each round that they stay so.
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
    description: Its tail sweeps a half-circle of 30-ft radius. Creatures four or more sizes smaller take 2d6+24 damage
      (Reflex DC 36 half).
    actions:
      - intent: harm
        range: feet
        feet: 30
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: half, dc: 27 + @con }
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
      Once a day it enchants a gem for 1d3+30 hours. While it carries the gem, it and good creatures within 100
      ft have a +1 luck bonus on saves and checks; anyone it is given to has the bonus alone.
    uses: 1
    actions:
      - cost: { by: uses }
        intent: help
        area: { shape: burst, size: 100, centred: true }
        only: [vs:good]
        duration: { kind: timed, length: 1d3 + 30, unit: hour }
        effects:
          - kind: lasting
            modifiers:
              - { stat: save, value: 1, type: luck }
              - { stat: skill, value: 1, type: luck }
              - { stat: check, value: 1, type: luck }
  - keen-senses
  - breathes-water
  - blindsense
