name: Silver Dragon, Wyrm
type: npc
slug: silver-dragon-wyrm
icon: dragon-shield
description: "A gentle dragon of peaks and clouds, which fights only real evil, from the cover of fog. This one is 1,001
  to 1,200 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those of
  the Air, Good, Law and Sun domains. Its reach is 15 ft (20 ft with bite). It flies with clumsy maneuverability."
printed:
  cr: 24
  size: gargantuan
  creatureType: dragon
  subtypes: [cold]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 37, die: 12 }]
  hp: 573
  initiative: 0
  speed: { land: 40, fly: 200 }
  space: 20
  ac: { total: 42, touch: 6, flatFooted: 42, parts: [{ value: 36, source: natural }] }
  bab: 37
  grapple: 63
  attack: [{ name: bite, bonus: [47], dice: 4d6, flat: 14 }]
  fullAttack:
    - - { name: bite, bonus: [47], dice: 4d6, flat: 14 }
      - { name: claw, count: 2, bonus: [42], dice: 2d8, flat: 7 }
      - { name: wing, count: 2, bonus: [42], dice: 2d6, flat: 7 }
      - { name: tail slap, bonus: [42], dice: 2d8, flat: 21 }
  saves: { fort: 29, ref: 20, will: 29 }
  abilities: { str: 39, dex: 10, con: 29, int: 28, wis: 29, cha: 28 }
  skills:
    listen: 51
    spot: 51
    search: 49
    bluff: 49
    disguise: 49
    concentration: 49
    intimidate: 51
    sense-motive: 49
    diplomacy: 53
    knowledge-arcana: 49
    use-magic-device: 49
    escape-artist: 40
    knowledge-history: 49
    knowledge-nature: 49
    knowledge-planes: 49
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
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.acid }
    - { stat: immune.cold }
    - { stat: vulnerable.fire }
    - { stat: dr.magic, value: 20 }
    - { stat: sr, value: 30 }
  spellLike:
    - grants:
        - { spell: fog-cloud, perDay: 3, casterLevel: 17, dc: 21 }
        - { spell: control-winds, perDay: 3, casterLevel: 17, dc: 24 }
        - { spell: feather-fall, perDay: 2, casterLevel: 17, dc: 20 }
        - { spell: control-weather, perDay: 1, casterLevel: 17, dc: 26 }
  casts:
    - class: sorcerer
      level: 17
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
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 60-ft cone that deals 22d8 cold damage (Reflex DC 37 half), or a 60-ft cone of gas that paralyzes for
      1d6+11 rounds (Fortitude DC 37 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Cold
        intent: harm
        area: { shape: cone, size: 60 }
        traits: [breath, cold]
        save: { type: ref, result: half, dc: 28 + @con }
        effects: [{ kind: damage, amount: 22d8, type: cold }]
      - name: Paralyzing gas
        intent: harm
        area: { shape: cone, size: 60 }
        traits: [breath, paralysis]
        save: { type: fort, result: negates, dc: 28 + @con }
        effects: [{ kind: lasting, conditions: [paralyzed], length: 1d6 + 11, unit: round }]
  - slug: frightful-presence
    note:
      Within 330 ft; DC 37. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 330, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 28 + @cha }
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
      (Reflex DC 37 negates), and take 4d6+21 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium]
        save: { type: ref, result: negates, dc: 28 + @con }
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
      (Reflex DC 37 half).
    actions:
      - intent: harm
        range: feet
        feet: 30
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: half, dc: 28 + @con }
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
