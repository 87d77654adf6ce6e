name: Gold Dragon, Great Wyrm
type: npc
slug: gold-dragon-great-wyrm
icon: dragon-orb
description: "A whiskered, sage dragon that parleys first, and then fights with spells as much as with fire. This one is
  over 1,200 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those
  of the Law, Luck and Good domains. Its reach is 20 ft (30 ft with bite). It flies with clumsy maneuverability."
printed:
  cr: 27
  size: colossal
  creatureType: dragon
  subtypes: [fire]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 41, die: 12 }]
  hp: 717
  initiative: 0
  speed: { land: 60, fly: 250, swim: 60 }
  space: 30
  ac: { total: 42, touch: 2, flatFooted: 42, parts: [{ value: 40, source: natural }] }
  bab: 41
  grapple: 75
  attack: [{ name: bite, bonus: [51], dice: 4d8, flat: 18 }]
  fullAttack:
    - - { name: bite, bonus: [51], dice: 4d8, flat: 18 }
      - { name: claw, count: 2, bonus: [46], dice: 4d6, flat: 9 }
      - { name: wing, count: 2, bonus: [46], dice: 2d8, flat: 9 }
      - { name: tail slap, bonus: [46], dice: 4d6, flat: 27 }
  saves: { fort: 33, ref: 22, will: 33 }
  abilities: { str: 47, dex: 10, con: 33, int: 32, wis: 33, cha: 32 }
  skills:
    listen: 57
    spot: 57
    search: 55
    disguise: 55
    heal: 55
    concentration: 55
    intimidate: 55
    sense-motive: 55
    diplomacy: 57
    knowledge-arcana: 55
    use-magic-device: 55
    escape-artist: 44
    knowledge-history: 55
    knowledge-nature: 55
    knowledge-planes: 55
    knowledge-religion: 55
    knowledge-geography: 55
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
    - { stat: sr, value: 33 }
  spellLike:
    - grants:
        - { spell: bless, perDay: 3, casterLevel: 19, dc: 22 }
        - { spell: geas-quest, perDay: 1, casterLevel: 19, dc: 27 }
        - { spell: sunburst, perDay: 1, casterLevel: 19, dc: 29 }
        - { spell: foresight, perDay: 1, casterLevel: 19, dc: 30 }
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
    description: A 70-ft cone that deals 24d10 fire damage (Reflex DC 41 half), or a 70-ft cone of gas that deals 12
      Strength damage (Fortitude DC 41 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Fire
        intent: harm
        area: { shape: cone, size: 70 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 30 + @con }
        effects: [{ kind: damage, amount: 24d10, type: fire }]
      - name: Weakening gas
        intent: harm
        area: { shape: cone, size: 70 }
        traits: [breath]
        save: { type: fort, result: negates, dc: 30 + @con }
        effects: [{ kind: ability, ability: str, amount: 12 }]
  - slug: frightful-presence
    note:
      Within 360 ft; DC 41. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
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
      (Reflex DC 41 negates), and take 4d8+27 damage each round that they stay so.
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
    description: Its tail sweeps a half-circle of 40-ft radius. Creatures four or more sizes smaller take 2d8+27 damage
      (Reflex DC 41 half).
    actions:
      - intent: harm
        range: feet
        feet: 40
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium]
        save: { type: ref, result: half, dc: 30 + @con }
        effects: [{ kind: damage, amount: 2d8 + @str * 3 / 2, type: bludgeoning }]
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
      Once a day it enchants a gem for 1d3+36 hours. While it carries the gem, it and good creatures within 120
      ft have a +1 luck bonus on saves and checks; anyone it is given to has the bonus alone.
    uses: 1
    actions:
      - cost: { by: uses }
        intent: help
        area: { shape: burst, size: 120, centred: true }
        only: [vs:good]
        duration: { kind: timed, length: 1d3 + 36, unit: hour }
        effects:
          - kind: lasting
            modifiers:
              - { stat: save, value: 1, type: luck }
              - { stat: skill, value: 1, type: luck }
              - { stat: check, value: 1, type: luck }
  - keen-senses
  - breathes-water
  - blindsense
