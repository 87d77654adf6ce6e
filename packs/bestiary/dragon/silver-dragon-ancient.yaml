name: Silver Dragon, Ancient
type: npc
slug: silver-dragon-ancient
icon: dragon-shield
description: "A gentle dragon of peaks and clouds, which fights only real evil, from the cover of fog. This one is 801
  to 1,000 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those of
  the Air, Good, Law and Sun domains. Its reach is 15 ft (20 ft with bite). It flies with clumsy maneuverability."
printed:
  cr: 23
  size: gargantuan
  creatureType: dragon
  subtypes: [cold]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 34, die: 12 }]
  hp: 459
  initiative: 0
  speed: { land: 40, fly: 200 }
  space: 20
  ac: { total: 39, touch: 6, flatFooted: 39, parts: [{ value: 33, source: natural }] }
  bab: 34
  grapple: 58
  attack: [{ name: bite, bonus: [42], dice: 4d6, flat: 12 }]
  fullAttack:
    - - { name: bite, bonus: [42], dice: 4d6, flat: 12 }
      - { name: claw, count: 2, bonus: [37], dice: 2d8, flat: 6 }
      - { name: wing, count: 2, bonus: [37], dice: 2d6, flat: 6 }
      - { name: tail slap, bonus: [37], dice: 2d8, flat: 18 }
  saves: { fort: 26, ref: 19, will: 27 }
  abilities: { str: 35, dex: 10, con: 25, int: 26, wis: 27, cha: 26 }
  skills:
    listen: 47
    spot: 47
    search: 45
    bluff: 45
    disguise: 45
    concentration: 44
    intimidate: 47
    sense-motive: 45
    diplomacy: 49
    knowledge-arcana: 45
    use-magic-device: 45
    escape-artist: 37
    knowledge-history: 45
    knowledge-nature: 45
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
    - { stat: immune.acid }
    - { stat: immune.cold }
    - { stat: vulnerable.fire }
    - { stat: dr.magic, value: 15 }
    - { stat: sr, value: 29 }
  spellLike:
    - grants:
        - { spell: fog-cloud, perDay: 3, casterLevel: 15, dc: 20 }
        - { spell: control-winds, perDay: 3, casterLevel: 15, dc: 23 }
        - { spell: feather-fall, perDay: 2, casterLevel: 15, dc: 19 }
        - { spell: control-weather, perDay: 1, casterLevel: 15, dc: 25 }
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
    description: A 60-ft cone that deals 20d8 cold damage (Reflex DC 34 half), or a 60-ft cone of gas that paralyzes for
      1d6+10 rounds (Fortitude DC 34 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Cold
        intent: harm
        area: { shape: cone, size: 60 }
        traits: [breath, cold]
        save: { type: ref, result: half, dc: 27 + @con }
        effects: [{ kind: damage, amount: 20d8, type: cold }]
      - name: Paralyzing gas
        intent: harm
        area: { shape: cone, size: 60 }
        traits: [breath, paralysis]
        save: { type: fort, result: negates, dc: 27 + @con }
        effects: [{ kind: lasting, conditions: [paralyzed], length: 1d6 + 10, unit: round }]
  - slug: frightful-presence
    note:
      Within 300 ft; DC 35. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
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
      (Reflex DC 34 negates), and take 4d6+18 damage each round that they stay so.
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
    description: Its tail sweeps a half-circle of 30-ft radius. Creatures four or more sizes smaller take 2d6+18 damage
      (Reflex DC 34 half).
    actions:
      - intent: harm
        range: feet
        feet: 30
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: half, dc: 27 + @con }
        effects: [{ kind: damage, amount: 2d6 + @str * 3 / 2, type: bludgeoning }]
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
