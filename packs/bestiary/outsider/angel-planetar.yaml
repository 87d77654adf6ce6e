name: Angel, Planetar
type: npc
slug: angel-planetar
icon: winged-sword
description: A nine-foot general of the heavenly host. It has a high priest's magic, yet would rather meet fiends with
  its greatsword. Its reach is 10 ft. It flies with good maneuverability.
printed:
  cr: 16
  size: large
  creatureType: outsider
  subtypes: [angel, extraplanar, good]
  alignment: ng
  languages: Celestial, Draconic, Infernal
  hitDice: [{ count: 14, die: 8 }]
  hp: 133
  initiative: 8
  speed: { land: 30, fly: 90 }
  space: 10
  ac: { total: 32, touch: 13, flatFooted: 28, parts: [{ value: 19, source: natural }] }
  bab: 14
  grapple: 25
  attack:
    - { name: +3 greatsword, bonus: [23], dice: 3d6, flat: 13, threat: 19 }
    - { name: slam, bonus: [20], dice: 2d8, flat: 10 }
  fullAttack:
    - [{ name: +3 greatsword, bonus: [23, 18, 13], dice: 3d6, flat: 13, threat: 19 }]
    - [{ name: slam, bonus: [20], dice: 2d8, flat: 10 }]
  saves: { fort: 14, ref: 13, will: 15 }
  abilities: { str: 25, dex: 19, con: 20, int: 22, wis: 23, cha: 22 }
  skills:
    concentration: 22
    knowledge-arcana: 23
    knowledge-planes: 23
    knowledge-religion: 23
    knowledge-history: 23
    diplomacy: 25
    escape-artist: 21
    hide: 17
    intimidate: 23
    listen: 23
    move-silently: 21
    sense-motive: 23
    search: 23
    spot: 23
    use-rope: 4
  feats: [Blind-Fight, Cleave, Improved Initiative, Improved Sunder, Power Attack]
  modifiers:
    - { stat: dr.evil, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: sense.lowLight }
    - { stat: immune.acid }
    - { stat: immune.cold }
    - { stat: immune.petrification }
    - { stat: resist.electricity, value: 10 }
    - { stat: resist.fire, value: 10 }
    - { stat: sr, value: 30 }
  spellLike:
    - grants:
        - { spell: continual-flame, casterLevel: 17 }
        - { spell: dispel-magic, casterLevel: 17 }
        - { spell: holy-smite, casterLevel: 17, dc: 20 }
        - { spell: invisibility, casterLevel: 17, note: self only }
        - { spell: restoration-lesser, casterLevel: 17, dc: 18 }
        - { spell: remove-curse, casterLevel: 17, dc: 19 }
        - { spell: remove-disease, casterLevel: 17, dc: 19 }
        - { spell: remove-fear, casterLevel: 17, dc: 17 }
        - { spell: speak-with-dead, casterLevel: 17, dc: 19 }
        - { spell: blade-barrier, perDay: 3, casterLevel: 17, dc: 22 }
        - { spell: flame-strike, perDay: 3, casterLevel: 17, dc: 21 }
        - { spell: polymorph, perDay: 3, casterLevel: 17, note: self only }
        - { spell: power-word-stun, perDay: 3, casterLevel: 17 }
        - { spell: raise-dead, perDay: 3, casterLevel: 17 }
        - { spell: waves-of-fatigue, perDay: 3, casterLevel: 17 }
        - { spell: earthquake, perDay: 1, casterLevel: 17, dc: 24 }
        - { spell: restoration-greater, perDay: 1, casterLevel: 17, dc: 23 }
        - { spell: charm-monster-mass, perDay: 1, casterLevel: 17, dc: 24 }
        - { spell: waves-of-exhaustion, perDay: 1, casterLevel: 17 }
  casts:
    - class: cleric
      level: 17
      spells:
        - create-water
        - detect-magic
        - guidance
        - resistance
        - virtue
        - bless
        - cause-fear
        - divine-favor
        - entropic-shield
        - inflict-light-wounds
        - shield-of-faith
        - aid
        - align-weapon
        - bears-endurance
        - bulls-strength
        - consecrate
        - eagles-splendor
        - hold-person
        - contagion
        - daylight
        - invisibility-purge
        - prayer
        - summon-monster-iii
        - wind-wall
        - death-ward
        - dismissal
        - inflict-critical-wounds
        - neutralize-poison
        - summon-monster-iv
        - break-enchantment
        - inflict-light-wounds-mass
        - dispel-evil
        - mark-of-justice
        - plane-shift
        - righteous-might
        - banishment
        - dispel-magic-greater
        - harm
        - heal
        - heroes-feast
        - cure-moderate-wounds-mass
        - dictum
        - disintegrate
        - holy-word
        - regenerate
        - holy-aura
        - cure-critical-wounds-mass
        - shield-of-law
        - implosion
        - summon-monster-ix
      domains: [destruction, good]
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
  - name: Resist Poison
    type: feat
    slug: resist-poison
    icon: poison-bottle
    kind: special
    description: It has a +4 racial bonus on saves against poison.
    modifiers: [{ stat: save, value: 4, type: racial, when: [effect:poison] }]
  - name: Tongues
    type: feat
    slug: tongues
    icon: conversation
    kind: special
    description: It can talk with anything that has a language, as if under a constant [tongues](slug:tongues).
  - name: Angelic Sight
    type: feat
    slug: angelic-sight
    icon: all-seeing-eye
    kind: special
    description: It always has [detect evil](slug:detect-evil), [detect snares and pits](slug:detect-snares-and-pits),
      [discern lies](slug:discern-lies) (DC 20), [see invisibility](slug:see-invisibility) and [true
      seeing](slug:true-seeing), at caster level 17. If one is dispelled, a free action restores it.
    actions:
      - intent: harm
        name: Discern lies
        time: free
        range: close
        targets: 17
        partial: true
        save: { type: will, result: negates, dc: 14 + @cha }
        traits: [divination]
    modifiers: [{ stat: seeInvisible }, { stat: trueSight }]
  - slug: regeneration
    note: "10 a round. Lethal to it: evil. Spells and effects with the evil descriptor also deal it real damage."
    modifiers: [{ stat: regeneration.evil, value: 10 }]
