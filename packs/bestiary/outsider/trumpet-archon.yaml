name: Trumpet Archon
type: npc
slug: trumpet-archon
icon: trumpet
description: A winged herald with a six-foot silver trumpet. It ends fights quickly with spells and returns to its
  errand. It flies with good maneuverability.
printed:
  cr: 14
  size: medium
  creatureType: outsider
  subtypes: [archon, extraplanar, good, lawful]
  alignment: lg
  languages: Celestial, Draconic, Infernal
  hitDice: [{ count: 12, die: 8 }]
  hp: 126
  initiative: 7
  speed: { land: 40, fly: 90 }
  space: 5
  ac: { total: 27, touch: 13, flatFooted: 24, parts: [{ value: 14, source: natural }] }
  bab: 12
  grapple: 17
  attack: [{ name: +4 greatsword, bonus: [21], dice: 2d6, flat: 11, threat: 19 }]
  fullAttack: [[{ name: +4 greatsword, bonus: [21, 16, 11], dice: 2d6, flat: 11, threat: 19 }]]
  saves: { fort: 14, ref: 11, will: 11 }
  abilities: { str: 20, dex: 17, con: 23, int: 16, wis: 16, cha: 16 }
  skills:
    concentration: 21
    diplomacy: 20
    escape-artist: 18
    handle-animal: 18
    knowledge-arcana: 18
    listen: 18
    move-silently: 18
    perform-wind-instruments: 18
    ride: 20
    sense-motive: 18
    spot: 18
    use-rope: 3
  feats: [Blind-Fight, Cleave, Combat Reflexes, Improved Initiative, Power Attack]
  modifiers:
    - { stat: dr.evil, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.electricity }
    - { stat: immune.petrification }
    - { stat: sr, value: 29 }
    - { stat: sense.lowLight }
  spellLike:
    - grants:
        - { spell: detect-evil, casterLevel: 12 }
        - { spell: continual-flame, casterLevel: 12 }
        - { spell: message, casterLevel: 12 }
  casts:
    - class: cleric
      level: 14
      spells:
        - detect-magic
        - light
        - purify-food-and-drink
        - read-magic
        - resistance
        - bless
        - divine-favor
        - protection-from-chaos
        - sanctuary
        - shield-of-faith
        - aid
        - bulls-strength
        - consecrate
        - restoration-lesser
        - owls-wisdom
        - daylight
        - invisibility-purge
        - magic-circle-against-chaos
        - magic-vestment
        - protection-from-energy
        - dismissal
        - divine-power
        - holy-smite
        - neutralize-poison
        - spell-immunity
        - dispel-evil
        - cure-light-wounds-mass
        - plane-shift
        - raise-dead
        - blade-barrier
        - banishment
        - heal
        - undeath-to-death
        - dictum
        - holy-word
        - cure-serious-wounds-mass
      domains: [good, law]
items:
  - name: Aura of Menace
    type: feat
    slug: aura-of-menace
    icon: aura
    kind: special
    description:
      While it fights or is angry, enemies within 20 feet have −2 to hit, to AC and to saves until they land a
      blow on it, or a day passes (Will DC 21 negates). Whoever resists or breaks the effect is safe from this archon
      for 24 hours.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 20, centred: true }
        only: [vs:foe]
        partial: true
        save: { type: will, result: negates, dc: 18 + @cha }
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
  - name: Trumpet
    type: feat
    slug: trumpet
    icon: trumpet
    kind: special
    description: Its blast paralyzes everyone but archons within 100 feet for 1d4 rounds (Fortitude DC 19 negates). As a
      free action the trumpet becomes a +4 greatsword. In a thief's hands it is scrap.
    actions:
      - intent: harm
        area: { shape: burst, size: 100, centred: true }
        only: ["!vs:archon"]
        save: { type: fort, result: negates, dc: 16 + @cha }
        traits: [paralysis]
        effects: [{ kind: lasting, conditions: [paralyzed], length: 1d4, unit: round }]
