name: Hound Archon Hero, 11th-Level Paladin
type: npc
slug: hound-archon-hero-11th-level-paladin
icon: hound
description: A hound archon paladin in full plate, who hunts evil with a cold iron greatsword, often from the back of a
  juvenile bronze dragon.
printed:
  cr: 16
  size: medium
  creatureType: outsider
  subtypes: [archon, extraplanar, good, lawful]
  alignment: lg
  languages: Celestial, Draconic, Infernal
  hitDice: [{ count: 6, die: 8 }, { count: 11, die: 10 }]
  classes: { paladin: 11 }
  hp: 143
  initiative: 4
  speed: { land: 30, base: 40 }
  space: 5
  ac:
    total: 30
    touch: 10
    flatFooted: 30
    parts: [{ value: 9, source: natural }, { value: 11, source: +3 full plate armor }]
  bab: 17
  grapple: 22
  attack:
    - { name: +2 cold iron greatsword, bonus: [25], dice: 2d6, flat: 9, threat: 19 }
    - { name: bite, bonus: [22], dice: 1d8, flat: 5 }
  fullAttack:
    - - { name: +2 cold iron greatsword, bonus: [25, 20, 15, 10], dice: 2d6, flat: 9, threat: 19 }
      - { name: bite, bonus: [17], dice: 1d8, flat: 2 }
    - [{ name: bite, bonus: [22], dice: 1d8, flat: 5 }, { name: slam, bonus: [17], dice: 1d4, flat: 2 }]
  saves: { fort: 18, ref: 11, will: 13 }
  abilities: { str: 21, dex: 10, con: 16, int: 8, wis: 14, cha: 16 }
  skills:
    concentration: 20
    diplomacy: 19
    hide: 2
    jump: 0
    listen: 10
    ride: 14
    sense-motive: 19
    spot: 10
    survival: 2
  feats:
    - Improved Initiative
    - Leadership
    - Mounted Combat
    - Ride-By Attack
    - Track
    - Weapon Focus (greatsword)
  modifiers:
    - { stat: dr.evil, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.electricity }
    - { stat: immune.petrification }
    - { stat: sense.scent }
    - { stat: sr, value: 27 }
    - { stat: sense.lowLight }
  spellLike:
    - grants:
        - { spell: aid, casterLevel: 6 }
        - { spell: continual-flame, casterLevel: 6 }
        - { spell: detect-evil, casterLevel: 6 }
        - { spell: message, casterLevel: 6 }
  casts:
    - class: paladin
      level: 11
      spells: [divine-favor, protection-from-evil, bulls-strength, eagles-splendor]
items:
  - name: Aura of Menace
    type: feat
    slug: aura-of-menace
    icon: aura
    kind: special
    description:
      While it fights or is angry, enemies within 20 feet have −2 to hit, to AC and to saves until they land a
      blow on it, or a day passes (Will DC 18 negates). Whoever resists or breaks the effect is safe from this archon
      for 24 hours.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 20, centred: true }
        only: [vs:foe]
        partial: true
        save: { type: will, result: negates, dc: 15 + @cha }
        effects:
          - kind: lasting
            modifiers: [{ stat: attack, value: -2 }, { stat: ac, value: -2 }, { stat: save, value: -2 }]
            length: 24
            unit: hour
  - name: Magic Circle against Evil
    type: feat
    slug: magic-circle-against-evil
    icon: magic-shield
    kind: special
    description: A [magic circle against evil](slug:magic-circle-against-evil) always surrounds it, with its Hit Dice as
      caster level.
    actions:
      - intent: help
        name: Shelter others
        time: free
        area: { shape: burst, size: 10, centred: true }
        duration: { kind: timed, length: 1, unit: round }
        partial: true
        effects:
          - kind: lasting
            modifiers:
              - { stat: ac, value: 2, type: deflection, when: [vs:evil] }
              - { stat: save, value: 2, type: resistance, when: [vs:evil] }
    modifiers:
      - { stat: ac, value: 2, type: deflection, when: [vs:evil] }
      - { stat: save, value: 2, type: resistance, when: [vs:evil] }
  - name: Teleport
    type: feat
    slug: teleport
    icon: teleport
    kind: special
    description: It teleports at will, taking only itself and 50 pounds of gear.
    grants: [{ spell: teleport-greater, casterLevel: 14, innate: true }]
  - name: Tongues
    type: feat
    slug: tongues
    icon: conversation
    kind: special
    description: It can talk with anything that has a language, as if under a constant [tongues](slug:tongues).
  - name: Resist Poison
    type: feat
    slug: resist-poison
    icon: poison-bottle
    kind: special
    description: It has a +4 racial bonus on saves against poison.
    modifiers: [{ stat: save, value: 4, type: racial, when: [effect:poison] }]
  - { slug: change-shape, note: "Any dog or wolf from Small to Large, whose bite replaces its own attacks." }
  - name: Canine Form
    type: feat
    slug: canine-form
    icon: sparkles
    kind: special
    description: As a canine it has +4 on Hide and Survival checks.
    modifiers:
      - { stat: skill.hide, value: 4, type: circumstance, note: in canine form }
      - { stat: skill.survival, value: 4, type: circumstance, note: in canine form }
  - scent
