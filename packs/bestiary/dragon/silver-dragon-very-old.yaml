name: Silver Dragon, Very Old
type: npc
slug: silver-dragon-very-old
icon: dragon-shield
description: "A gentle dragon of peaks and clouds, which fights only real evil, from the cover of fog. This one is 601
  to 800 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those of
  the Air, Good, Law and Sun domains. Its reach is 10 ft (15 ft with bite). It flies with poor maneuverability."
printed:
  cr: 21
  size: huge
  creatureType: dragon
  subtypes: [cold]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 31, die: 12 }]
  hp: 387
  initiative: 0
  speed: { land: 40, fly: 150 }
  space: 15
  ac: { total: 38, touch: 8, flatFooted: 38, parts: [{ value: 30, source: natural }] }
  bab: 31
  grapple: 50
  attack: [{ name: bite, bonus: [40], dice: 2d8, flat: 11 }]
  fullAttack:
    - - { name: bite, bonus: [40], dice: 2d8, flat: 11 }
      - { name: claw, count: 2, bonus: [35], dice: 2d6, flat: 5 }
      - { name: wing, count: 2, bonus: [35], dice: 1d8, flat: 5 }
      - { name: tail slap, bonus: [35], dice: 2d6, flat: 16 }
  saves: { fort: 23, ref: 17, will: 24 }
  abilities: { str: 33, dex: 10, con: 23, int: 24, wis: 25, cha: 24 }
  skills:
    listen: 43
    spot: 43
    search: 41
    bluff: 41
    disguise: 41
    concentration: 40
    intimidate: 43
    sense-motive: 41
    diplomacy: 45
    knowledge-arcana: 41
    use-magic-device: 41
    escape-artist: 34
    knowledge-history: 41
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
    - { stat: immune.cold }
    - { stat: vulnerable.fire }
    - { stat: dr.magic, value: 15 }
    - { stat: sr, value: 27 }
  spellLike:
    - grants:
        - { spell: fog-cloud, perDay: 3, casterLevel: 13, dc: 19 }
        - { spell: control-winds, perDay: 3, casterLevel: 13, dc: 22 }
        - { spell: feather-fall, perDay: 2, casterLevel: 13, dc: 18 }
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
    description: A 50-ft cone that deals 18d8 cold damage (Reflex DC 31 half), or a 50-ft cone of gas that paralyzes for
      1d6+9 rounds (Fortitude DC 31 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Cold
        intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, cold]
        save: { type: ref, result: half, dc: 25 + @con }
        effects: [{ kind: damage, amount: 18d8, type: cold }]
      - name: Paralyzing gas
        intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, paralysis]
        save: { type: fort, result: negates, dc: 25 + @con }
        effects: [{ kind: lasting, conditions: [paralyzed], length: 1d6 + 9, unit: round }]
  - slug: frightful-presence
    note:
      Within 270 ft; DC 32. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 270, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 25 + @cha }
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
      (Reflex DC 31 negates), and take 2d8+16 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 25 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 2d8 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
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
