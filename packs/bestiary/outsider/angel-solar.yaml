name: Angel, Solar
type: npc
slug: angel-solar
icon: angel-outfit
description: The mightiest of angels, shining and deep-voiced. Its greatsword fights by itself while its bow looses
  arrows of slaying. Its reach is 10 ft. It flies with good maneuverability.
printed:
  cr: 23
  size: large
  creatureType: outsider
  subtypes: [angel, extraplanar, good]
  alignment: ng
  languages: Celestial, Draconic, Infernal
  hitDice: [{ count: 22, die: 8 }]
  hp: 209
  initiative: 9
  speed: { land: 50, fly: 150 }
  space: 10
  ac: { total: 35, touch: 14, flatFooted: 30, parts: [{ value: 21, source: natural }] }
  bab: 22
  grapple: 35
  attack:
    - { name: +5 dancing greatsword, bonus: [35], dice: 3d6, flat: 18, threat: 19 }
    - name: +2 composite longbow (+5 str bonus)
      bonus: [28]
      ranged: true
      dice: 2d6
      flat: 7
      multiplier: 3
      plus: [slaying]
    - { name: slam, bonus: [30], dice: 2d8, flat: 13 }
  fullAttack:
    - [{ name: +5 dancing greatsword, bonus: [35, 30, 25, 20], dice: 3d6, flat: 18, threat: 19 }]
    - - name: +2 composite longbow (+5 str bonus)
        bonus: [28, 23, 18, 13]
        ranged: true
        dice: 2d6
        flat: 7
        multiplier: 3
        plus: [slaying]
    - [{ name: slam, bonus: [30], dice: 2d8, flat: 13 }]
  saves: { fort: 18, ref: 18, will: 20 }
  abilities: { str: 28, dex: 20, con: 20, int: 23, wis: 25, cha: 25 }
  skills:
    concentration: 30
    knowledge-arcana: 33
    knowledge-planes: 33
    knowledge-religion: 33
    knowledge-history: 33
    knowledge-nature: 33
    diplomacy: 34
    escape-artist: 30
    hide: 26
    listen: 32
    move-silently: 30
    search: 31
    sense-motive: 32
    spellcraft: 31
    spot: 32
    survival: 7
    use-rope: 5
  feats: [Cleave, Dodge, Great Cleave, Improved Initiative, Improved Sunder, Mobility, Power Attack, Track]
  modifiers:
    - { stat: dr.epic+evil, value: 15 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: sense.lowLight }
    - { stat: immune.acid }
    - { stat: immune.cold }
    - { stat: immune.petrification }
    - { stat: resist.electricity, value: 10 }
    - { stat: resist.fire, value: 10 }
    - { stat: sr, value: 32 }
  spellLike:
    - grants:
        - { spell: aid, casterLevel: 20 }
        - { spell: animate-objects, casterLevel: 20 }
        - { spell: commune, casterLevel: 20 }
        - { spell: continual-flame, casterLevel: 20 }
        - { spell: dimensional-anchor, casterLevel: 20 }
        - { spell: dispel-magic-greater, casterLevel: 20 }
        - { spell: holy-smite, casterLevel: 20, dc: 21 }
        - { spell: imprisonment, casterLevel: 20, dc: 26 }
        - { spell: invisibility, casterLevel: 20, note: self only }
        - { spell: restoration-lesser, casterLevel: 20, dc: 19 }
        - { spell: polymorph, casterLevel: 20, note: self only }
        - { spell: power-word-stun, casterLevel: 20 }
        - { spell: remove-curse, casterLevel: 20, dc: 20 }
        - { spell: remove-disease, casterLevel: 20, dc: 20 }
        - { spell: remove-fear, casterLevel: 20, dc: 18 }
        - { spell: resist-energy, casterLevel: 20 }
        - { spell: summon-monster-vii, casterLevel: 20 }
        - { spell: speak-with-dead, casterLevel: 20, dc: 20 }
        - { spell: waves-of-fatigue, casterLevel: 20 }
        - { spell: blade-barrier, perDay: 3, casterLevel: 20, dc: 23 }
        - { spell: earthquake, perDay: 3, casterLevel: 20, dc: 25 }
        - { spell: heal, perDay: 3, casterLevel: 20, dc: 23 }
        - { spell: charm-monster-mass, perDay: 3, casterLevel: 20, dc: 25 }
        - { spell: permanency, perDay: 3, casterLevel: 20 }
        - { spell: resurrection, perDay: 3, casterLevel: 20 }
        - { spell: waves-of-exhaustion, perDay: 3, casterLevel: 20 }
        - { spell: restoration-greater, perDay: 1, casterLevel: 20, dc: 24 }
        - { spell: power-word-blind, perDay: 1, casterLevel: 20 }
        - { spell: power-word-kill, perDay: 1, casterLevel: 20 }
        - { spell: prismatic-spray, perDay: 1, casterLevel: 20, dc: 24 }
        - { spell: wish, perDay: 1, casterLevel: 20 }
  casts:
    - class: cleric
      level: 20
      spells:
        - create-water
        - detect-magic
        - guidance
        - resistance
        - bless
        - cause-fear
        - divine-favor
        - entropic-shield
        - obscuring-mist
        - shield-of-faith
        - align-weapon
        - bears-endurance
        - bulls-strength
        - consecrate
        - eagles-splendor
        - spiritual-weapon
        - daylight
        - invisibility-purge
        - magic-circle-against-evil
        - magic-vestment
        - prayer
        - protection-from-energy
        - wind-wall
        - death-ward
        - dismissal
        - divine-power
        - neutralize-poison
        - break-enchantment
        - control-winds
        - dispel-evil
        - plane-shift
        - righteous-might
        - symbol-of-pain
        - banishment
        - chain-lightning
        - heroes-feast
        - cure-moderate-wounds-mass
        - undeath-to-death
        - word-of-recall
        - control-weather
        - destruction
        - dictum
        - ethereal-jaunt
        - holy-word
        - regenerate
        - fire-storm
        - holy-aura
        - cure-critical-wounds-mass
        - whirlwind
        - etherealness
        - elemental-swarm
        - heal-mass
        - miracle
        - storm-of-vengeance
      domains: [air, war]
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
      [discern lies](slug:discern-lies) (DC 21), [see invisibility](slug:see-invisibility) and [true
      seeing](slug:true-seeing), at caster level 20. If one is dispelled, a free action restores it.
    actions:
      - intent: harm
        name: Discern lies
        time: free
        range: close
        targets: 20
        partial: true
        save: { type: will, result: negates, dc: 14 + @cha }
        traits: [divination]
    modifiers: [{ stat: seeInvisible }, { stat: trueSight }]
  - slug: regeneration
    note: "15 a round. Lethal to it: epic and evil. Spells and effects with the evil descriptor also deal it real damage."
    modifiers: [{ stat: regeneration.epic+evil, value: 15 }]
  - name: Epic Strike
    type: feat
    slug: epic-strike
    icon: sparkles
    kind: special
    description: Its attacks count as epic against damage reduction.
    modifiers: [{ stat: strikes.epic }]
  - name: Slaying Arrows
    type: feat
    slug: slaying-arrows
    icon: bestial-fangs
    kind: special
    description:
      Its bow makes a slaying arrow for whatever it aims at. The creature hit dies, or is destroyed (Fortitude DC
      20 negates).
    actions:
      - intent: harm
        only: [vs:living]
        save: { type: fort, result: negates, dc: 20 }
        traits: [death]
        rides: hit
        when: [weapon:longbow-composite]
        effects: [{ kind: kill }]
      - intent: harm
        only: ["!vs:living"]
        rides: hit
        when: [weapon:longbow-composite]
        effects: [{ kind: kill }]
        save: { type: fort, result: negates, dc: 20, object: true }
  - name: Dancing Sword
    type: feat
    slug: dancing-sword
    icon: sparkles
    kind: special
    description:
      With a standard action it lets go of its greatsword, which fights on by itself for 4 rounds in its space,
      at its base attack bonus. Once taken back in hand, the sword must rest for 4 rounds.
