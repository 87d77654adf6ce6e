name: Silver Dragon, Great Wyrm
type: npc
slug: silver-dragon-great-wyrm
icon: dragon-shield
description: "A gentle dragon of peaks and clouds, which fights only real evil, from the cover of fog. This one is over
  1,200 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those of
  the Air, Good, Law and Sun domains. Its reach is 20 ft (30 ft with bite). It flies with clumsy maneuverability."
printed:
  cr: 26
  size: colossal
  creatureType: dragon
  subtypes: [cold]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 40, die: 12 }]
  hp: 660
  initiative: 0
  speed: { land: 40, fly: 200 }
  space: 30
  ac: { total: 41, touch: 2, flatFooted: 41, parts: [{ value: 39, source: natural }] }
  bab: 40
  grapple: 72
  attack: [{ name: bite, bonus: [48], dice: 4d8, flat: 16 }]
  fullAttack:
    - - { name: bite, bonus: [48], dice: 4d8, flat: 16 }
      - { name: claw, count: 2, bonus: [43], dice: 4d6, flat: 8 }
      - { name: wing, count: 2, bonus: [43], dice: 2d8, flat: 8 }
      - { name: tail slap, bonus: [43], dice: 4d6, flat: 24 }
  saves: { fort: 32, ref: 22, will: 32 }
  abilities: { str: 43, dex: 10, con: 31, int: 30, wis: 31, cha: 30 }
  skills:
    listen: 55
    spot: 55
    search: 53
    bluff: 53
    disguise: 53
    concentration: 53
    intimidate: 55
    sense-motive: 53
    diplomacy: 57
    knowledge-arcana: 53
    use-magic-device: 53
    escape-artist: 43
    knowledge-history: 53
    knowledge-nature: 53
    knowledge-planes: 53
    knowledge-religion: 53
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
    - { stat: immune.acid }
    - { stat: immune.cold }
    - { stat: vulnerable.fire }
    - { stat: dr.magic, value: 20 }
    - { stat: sr, value: 32 }
  spellLike:
    - grants:
        - { spell: fog-cloud, perDay: 3, casterLevel: 19, dc: 22 }
        - { spell: control-winds, perDay: 3, casterLevel: 19, dc: 25 }
        - { spell: feather-fall, perDay: 2, casterLevel: 19, dc: 21 }
        - { spell: control-weather, perDay: 1, casterLevel: 19, dc: 27 }
        - { spell: reverse-gravity, perDay: 1, casterLevel: 19, dc: 27 }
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
    description: A 70-ft cone that deals 24d8 cold damage (Reflex DC 40 half), or a 70-ft cone of gas that paralyzes for
      1d6+12 rounds (Fortitude DC 40 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Cold
        intent: harm
        area: { shape: cone, size: 70 }
        traits: [breath, cold]
        save: { type: ref, result: half, dc: 30 + @con }
        effects: [{ kind: damage, amount: 24d8, type: cold }]
      - name: Paralyzing gas
        intent: harm
        area: { shape: cone, size: 70 }
        traits: [breath, paralysis]
        save: { type: fort, result: negates, dc: 30 + @con }
        effects: [{ kind: lasting, conditions: [paralyzed], length: 1d6 + 12, unit: round }]
  - slug: frightful-presence
    note:
      Within 360 ft; DC 40. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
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
      (Reflex DC 40 negates), and take 4d8+24 damage each round that they stay so.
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
    description: Its tail sweeps a half-circle of 40-ft radius. Creatures four or more sizes smaller take 2d8+24 damage
      (Reflex DC 40 half).
    actions:
      - intent: harm
        range: feet
        feet: 40
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium]
        save: { type: ref, result: half, dc: 30 + @con }
        effects: [{ kind: damage, amount: 2d8 + @str * 3 / 2, type: bludgeoning }]
  - name: Cloudwalking
    type: feat
    slug: cloudwalking
    icon: fluffy-cloud
    kind: special
    description: It can walk on cloud or fog as if on solid ground.
  - slug: alternate-form
    note: Any animal or humanoid of up to Medium size, three times a day.
    uses: 3
    actions: [{ cost: { by: uses }, range: personal }]
  - keen-senses
  - blindsense
