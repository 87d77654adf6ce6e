name: Ghaele
type: npc
slug: ghaele
icon: sun-radiations
description: A knight-errant of the wild heavens, who meets evil head on with a blazing greatsword, or flies as a globe
  of colored light. It flies with perfect maneuverability.
printed:
  cr: 13
  size: medium
  creatureType: outsider
  subtypes: [chaotic, extraplanar, good]
  alignment: cg
  languages: Celestial, Draconic, Infernal
  hitDice: [{ count: 10, die: 8 }]
  hp: 65
  initiative: 5
  speed: { land: 50, fly: 150 }
  space: 5
  ac: { total: 25, touch: 11, flatFooted: 24, parts: [{ value: 14, source: natural }] }
  bab: 10
  grapple: 17
  attack:
    - { name: +4 holy greatsword, bonus: [21], dice: 2d6, flat: 14, threat: 19 }
    - { name: light ray, bonus: [11], ranged: true, touch: true, dice: 2d12 }
  fullAttack:
    - [{ name: +4 holy greatsword, bonus: [21, 16], dice: 2d6, flat: 14, threat: 19 }]
    - [{ name: light ray, count: 2, bonus: [11], ranged: true, touch: true, dice: 2d12 }]
  saves: { fort: 9, ref: 8, will: 10 }
  abilities: { str: 25, dex: 12, con: 15, int: 16, wis: 17, cha: 16 }
  skills:
    concentration: 15
    diplomacy: 5
    escape-artist: 14
    handle-animal: 16
    hide: 14
    knowledge-arcana: 16
    knowledge-planes: 16
    listen: 16
    move-silently: 14
    ride: 16
    sense-motive: 16
    spot: 16
    use-rope: 1
  feats: [Combat Expertise, Improved Disarm, Improved Initiative, Improved Trip]
  modifiers:
    - { stat: dr.evil+cold-iron, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.electricity }
    - { stat: immune.petrification }
    - { stat: sense.lowLight }
    - { stat: resist.cold, value: 10 }
    - { stat: resist.fire, value: 10 }
    - { stat: sr, value: 28 }
  spellLike:
    - grants:
        - { spell: aid, casterLevel: 12 }
        - { spell: charm-monster, casterLevel: 12, dc: 17 }
        - { spell: color-spray, casterLevel: 12, dc: 14 }
        - { spell: comprehend-languages, casterLevel: 12 }
        - { spell: continual-flame, casterLevel: 12 }
        - { spell: cure-light-wounds, casterLevel: 12, dc: 14 }
        - { spell: dancing-lights, casterLevel: 12 }
        - { spell: detect-evil, casterLevel: 12 }
        - { spell: detect-thoughts, casterLevel: 12, dc: 15 }
        - { spell: disguise-self, casterLevel: 12 }
        - { spell: dispel-magic, casterLevel: 12 }
        - { spell: hold-monster, casterLevel: 12, dc: 18 }
        - { spell: invisibility-greater, casterLevel: 12, note: self only }
        - { spell: major-image, casterLevel: 12, dc: 16 }
        - { spell: see-invisibility, casterLevel: 12 }
        - { spell: teleport-greater, casterLevel: 12, note: self and 50 lb only }
        - { spell: chain-lightning, perDay: 1, casterLevel: 12, dc: 19 }
        - { spell: prismatic-spray, perDay: 1, casterLevel: 12, dc: 20 }
        - { spell: wall-of-force, perDay: 1, casterLevel: 12 }
  casts:
    - class: cleric
      level: 14
      spells:
        - cure-minor-wounds
        - detect-magic
        - guidance
        - light
        - resistance
        - virtue
        - bless
        - calm-animals
        - command
        - divine-favor
        - obscuring-mist
        - sanctuary
        - shield-of-faith
        - aid
        - align-weapon
        - bears-endurance
        - hold-animal
        - restoration-lesser
        - remove-paralysis
        - zone-of-truth
        - daylight
        - gaseous-form
        - prayer
        - remove-curse
        - searing-light
        - water-breathing
        - death-ward
        - dismissal
        - divine-power
        - restoration
        - summon-natures-ally-iv
        - control-winds
        - flame-strike
        - raise-dead
        - true-seeing
        - banishment
        - blade-barrier
        - chain-lightning
        - heal
        - animal-shapes
        - holy-word
        - summon-monster-vii
      domains: [air, animal]
weapons: { light-ray: { damageTypes: [untyped] } }
items:
  - name: Protective Aura
    type: feat
    slug: protective-aura
    icon: magic-shield
    kind: special
    description:
      It and everyone within 20 feet have +4 deflection to AC and +4 resistance on saves against evil creatures.
      The area is also a [magic circle against evil](slug:magic-circle-against-evil) and a [lesser globe of
      invulnerability](slug:globe-of-invulnerability-lesser), with its Hit Dice as caster level.
    actions:
      - intent: help
        name: Shelter others
        time: free
        area: { shape: burst, size: 20, centred: true }
        duration: { kind: timed, length: 1, unit: round }
        partial: true
        effects:
          - kind: lasting
            modifiers:
              - { stat: ac, value: 4, type: deflection, when: [vs:evil] }
              - { stat: save, value: 4, type: resistance, when: [vs:evil] }
    modifiers:
      - { stat: ac, value: 4, type: deflection, when: [vs:evil] }
      - { stat: save, value: 4, type: resistance, when: [vs:evil] }
  - name: Tongues
    type: feat
    slug: tongues
    icon: conversation
    kind: special
    description: It can talk with anything that has a language, as if under a constant [tongues](slug:tongues).
  - name: Holy Weapons
    type: feat
    slug: holy-weapons
    icon: sparkles
    kind: special
    description: Its holy weapons deal 2d6 extra damage to evil creatures.
    modifiers: [{ stat: extraDamage.weapon, value: 2d6, when: [vs:evil, manufactured] }]
  - name: Gaze
    type: feat
    slug: gaze
    icon: evil-eyes
    kind: special
    description:
      In humanoid form its gaze reaches 60 feet (Will DC 18). An evil creature of 5 Hit Dice or fewer dies on a
      failure, and suffers [fear](slug:fear) for 2d10 rounds on a success. Anyone else suffers that fear on a failure.
    actions:
      - intent: harm
        name: Slay the wicked
        time: free
        area: { shape: burst, size: 60, centred: true }
        only: [vs:evil, vs:living]
        save: { type: will, result: partial, dc: 15 + @cha }
        traits: [gaze]
        effects:
          - { kind: kill, maxHd: 5 }
          - { kind: lasting, conditions: [panicked], length: 2d10, unit: round, maxHd: 5, on: save }
      - intent: harm
        name: Frighten the rest
        time: free
        area: { shape: burst, size: 60, centred: true }
        only: [vs:foe, vs:living]
        save: { type: will, result: negates, dc: 15 + @cha }
        traits: [gaze, fear, mind-affecting]
        effects:
          - { kind: lasting, conditions: [panicked], length: 2d10, unit: round, when: [vs:evil], minHd: 6 }
          - { kind: lasting, conditions: [panicked], length: 2d10, unit: round, when: ["!vs:evil"] }
  - name: Light Ray
    type: feat
    slug: light-ray
    icon: sunbeams
    kind: special
    description: As a globe it fires rays out to 300 feet, which ignore every kind of damage reduction.
  - slug: alternate-form
    note:
      A humanoid, which has its weapons, gaze and spells, or an incorporeal globe, which flies and fires rays. Both have
      its spell-like abilities. Switch this on while it is a globe, which has no Strength score. It keeps its form when
      slain.
    toggle: switch
    modifiers: [{ stat: condition.incorporeal, when: [on] }]
