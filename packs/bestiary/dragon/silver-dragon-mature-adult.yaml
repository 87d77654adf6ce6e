name: Silver Dragon, Mature Adult
type: npc
slug: silver-dragon-mature-adult
icon: dragon-shield
description: "A gentle dragon of peaks and clouds, which fights only real evil, from the cover of fog. This one is 201
  to 400 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those of
  the Air, Good, Law and Sun domains. Its reach is 10 ft (15 ft with bite). It flies with poor maneuverability."
printed:
  cr: 18
  size: huge
  creatureType: dragon
  subtypes: [cold]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 25, die: 12 }]
  hp: 287
  initiative: 0
  speed: { land: 40, fly: 150 }
  space: 15
  ac: { total: 32, touch: 8, flatFooted: 32, parts: [{ value: 24, source: natural }] }
  bab: 25
  grapple: 42
  attack: [{ name: bite, bonus: [32], dice: 2d8, flat: 9 }]
  fullAttack:
    - - { name: bite, bonus: [32], dice: 2d8, flat: 9 }
      - { name: claw, count: 2, bonus: [27], dice: 2d6, flat: 4 }
      - { name: wing, count: 2, bonus: [27], dice: 1d8, flat: 4 }
      - { name: tail slap, bonus: [27], dice: 2d6, flat: 13 }
  saves: { fort: 19, ref: 14, will: 19 }
  abilities: { str: 29, dex: 10, con: 21, int: 20, wis: 21, cha: 20 }
  skills:
    listen: 35
    spot: 35
    search: 33
    bluff: 33
    disguise: 33
    concentration: 33
    intimidate: 35
    sense-motive: 33
    diplomacy: 37
    knowledge-arcana: 33
    use-magic-device: 33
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
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.acid }
    - { stat: immune.cold }
    - { stat: vulnerable.fire }
    - { stat: dr.magic, value: 10 }
    - { stat: sr, value: 24 }
  spellLike:
    - grants:
        - { spell: fog-cloud, perDay: 3, casterLevel: 9, dc: 17 }
        - { spell: feather-fall, perDay: 2, casterLevel: 9, dc: 16 }
  casts:
    - class: sorcerer
      level: 9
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
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 50-ft cone that deals 14d8 cold damage (Reflex DC 27 half), or a 50-ft cone of gas that paralyzes for
      1d6+7 rounds (Fortitude DC 27 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Cold
        intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, cold]
        save: { type: ref, result: half, dc: 22 + @con }
        effects: [{ kind: damage, amount: 14d8, type: cold }]
      - name: Paralyzing gas
        intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, paralysis]
        save: { type: fort, result: negates, dc: 22 + @con }
        effects: [{ kind: lasting, conditions: [paralyzed], length: 1d6 + 7, unit: round }]
  - slug: frightful-presence
    note:
      Within 210 ft; DC 27. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 210, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 22 + @cha }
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
      (Reflex DC 27 negates), and take 2d8+13 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 22 + @con }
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
