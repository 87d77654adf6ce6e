name: Angel, Astral Deva
type: npc
slug: angel-astral-deva
icon: angel-wings
description: A tall, white-winged angel who gladly closes with the wicked, swinging a mace of disruption. It flies with
  good maneuverability.
printed:
  cr: 14
  size: medium
  creatureType: outsider
  subtypes: [angel, extraplanar, good]
  alignment: ng
  languages: Celestial, Draconic, Infernal
  hitDice: [{ count: 12, die: 8 }]
  hp: 102
  initiative: 8
  speed: { land: 50, fly: 100 }
  space: 5
  ac: { total: 29, touch: 14, flatFooted: 25, parts: [{ value: 15, source: natural }] }
  bab: 12
  grapple: 18
  attack:
    - { name: +3 heavy mace of disruption, bonus: [21], dice: 1d8, flat: 12, plus: [stun] }
    - { name: slam, bonus: [18], dice: 1d8, flat: 9 }
  fullAttack:
    - [{ name: +3 heavy mace of disruption, bonus: [21, 16, 11], dice: 1d8, flat: 12, plus: [stun] }]
    - [{ name: slam, bonus: [18], dice: 1d8, flat: 9 }]
  saves: { fort: 14, ref: 12, will: 12 }
  abilities: { str: 22, dex: 18, con: 18, int: 18, wis: 18, cha: 20 }
  skills:
    concentration: 19
    knowledge-arcana: 19
    knowledge-planes: 19
    knowledge-religion: 19
    diplomacy: 22
    escape-artist: 19
    hide: 19
    intimidate: 20
    listen: 23
    move-silently: 19
    sense-motive: 19
    spot: 23
    use-rope: 4
  feats: [Alertness, Cleave, Great Fortitude, Improved Initiative, Power Attack]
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
        - { spell: aid, casterLevel: 12 }
        - { spell: continual-flame, casterLevel: 12 }
        - { spell: detect-evil, casterLevel: 12 }
        - { spell: discern-lies, casterLevel: 12, dc: 19 }
        - { spell: dispel-evil, casterLevel: 12, dc: 20 }
        - { spell: dispel-magic, casterLevel: 12 }
        - { spell: holy-aura, casterLevel: 12, dc: 23 }
        - { spell: holy-smite, casterLevel: 12, dc: 19 }
        - { spell: holy-word, casterLevel: 12, dc: 22 }
        - { spell: invisibility, casterLevel: 12, note: self only }
        - { spell: plane-shift, casterLevel: 12, dc: 22 }
        - { spell: polymorph, casterLevel: 12, note: self only }
        - { spell: remove-curse, casterLevel: 12, dc: 18 }
        - { spell: remove-disease, casterLevel: 12, dc: 18 }
        - { spell: remove-fear, casterLevel: 12, dc: 16 }
        - { spell: cure-light-wounds, perDay: 7, casterLevel: 12, dc: 16 }
        - { spell: see-invisibility, perDay: 7, casterLevel: 12 }
        - { spell: blade-barrier, perDay: 1, casterLevel: 12, dc: 21 }
        - { spell: heal, perDay: 1, casterLevel: 12, dc: 21 }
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
  - slug: uncanny-dodge
    note: Only a rogue of level 16 or more can flank it.
    modifiers: [{ stat: uncannyDodge }, { stat: improvedUncannyDodge }]
  - name: Stun
    type: feat
    slug: stun
    icon: knockout
    kind: special
    description: A foe hit twice in one round by its mace is stunned for 1d6 rounds (Fortitude DC 22 negates).
    actions:
      - intent: harm
        time: free
        range: touch
        save: { type: fort, result: negates, dc: 16 + @str }
        effects: [{ kind: lasting, conditions: [stunned], length: 1d6, unit: round }]
  - name: Mace of Disruption
    type: feat
    slug: mace-of-disruption
    icon: bestial-fangs
    kind: special
    description: An undead creature hit by its mace is destroyed (Will DC 14 negates).
    actions:
      - intent: harm
        only: [vs:undead]
        save: { type: will, result: negates, dc: 14 }
        rides: hit
        when: [weapon:mace-heavy]
        effects: [{ kind: kill }]
