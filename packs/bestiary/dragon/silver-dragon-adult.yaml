name: Silver Dragon, Adult
type: npc
slug: silver-dragon-adult
icon: dragon-shield
description: "A gentle dragon of peaks and clouds, which fights only real evil, from the cover of fog. This one is 101
  to 200 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those of
  the Air, Good, Law and Sun domains. Its reach is 10 ft (15 ft with bite). It flies with poor maneuverability."
printed:
  cr: 15
  size: huge
  creatureType: dragon
  subtypes: [cold]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 22, die: 12 }]
  hp: 253
  initiative: 0
  speed: { land: 40, fly: 150 }
  space: 15
  ac: { total: 29, touch: 8, flatFooted: 29, parts: [{ value: 21, source: natural }] }
  bab: 22
  grapple: 38
  attack: [{ name: bite, bonus: [28], dice: 2d8, flat: 8 }]
  fullAttack:
    - - { name: bite, bonus: [28], dice: 2d8, flat: 8 }
      - { name: claw, count: 2, bonus: [23], dice: 2d6, flat: 4 }
      - { name: wing, count: 2, bonus: [23], dice: 1d8, flat: 4 }
      - { name: tail slap, bonus: [23], dice: 2d6, flat: 12 }
  saves: { fort: 18, ref: 13, will: 18 }
  abilities: { str: 27, dex: 10, con: 21, int: 20, wis: 21, cha: 20 }
  skills:
    listen: 32
    spot: 32
    search: 30
    bluff: 30
    disguise: 30
    concentration: 30
    intimidate: 32
    sense-motive: 30
    diplomacy: 34
    knowledge-arcana: 30
    use-magic-device: 30
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave, Wingover, Improved Sunder]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.acid }
    - { stat: immune.cold }
    - { stat: vulnerable.fire }
    - { stat: dr.magic, value: 5 }
    - { stat: sr, value: 22 }
  spellLike:
    - grants:
        - { spell: fog-cloud, perDay: 3, casterLevel: 7, dc: 17 }
        - { spell: feather-fall, perDay: 2, casterLevel: 7, dc: 16 }
  casts:
    - class: sorcerer
      level: 7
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
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 50-ft cone that deals 12d8 cold damage (Reflex DC 26 half), or a 50-ft cone of gas that paralyzes for
      1d6+6 rounds (Fortitude DC 26 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Cold
        intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, cold]
        save: { type: ref, result: half, dc: 21 + @con }
        effects: [{ kind: damage, amount: 12d8, type: cold }]
      - name: Paralyzing gas
        intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, paralysis]
        save: { type: fort, result: negates, dc: 21 + @con }
        effects: [{ kind: lasting, conditions: [paralyzed], length: 1d6 + 6, unit: round }]
  - slug: frightful-presence
    note:
      Within 180 ft; DC 26. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 180, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 21 + @cha }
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
      (Reflex DC 26 negates), and take 2d8+12 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 21 + @con }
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
