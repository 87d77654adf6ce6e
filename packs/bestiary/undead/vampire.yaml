name: Vampire, 5th-Level Fighter
type: npc
slug: vampire
icon: vampire-dracula
description: A human knight who now lives on blood, and charms, drains or outlasts its foes. It is a sample of what the
  vampire template makes.
printed:
  cr: 7
  size: medium
  creatureType: undead
  subtypes: [augmented-humanoid]
  alignment: le
  languages: Common
  hitDice: [{ count: 5, die: 12 }]
  classes: { fighter: 5 }
  hp: 32
  initiative: 7
  speed: { land: 30 }
  space: 5
  ac:
    total: 23
    touch: 13
    flatFooted: 20
    parts: [{ value: 6, source: natural }, { value: 4, source: chain shirt }]
  bab: 5
  grapple: 11
  attack:
    - { name: slam, bonus: [11], dice: 1d6, flat: 9, plus: [energy drain] }
    - { name: +1 longsword, bonus: [13], dice: 1d8, flat: 9, threat: 19 }
  fullAttack:
    - [{ name: slam, bonus: [11], dice: 1d6, flat: 9, plus: [energy drain] }]
    - [{ name: +1 longsword, bonus: [13], dice: 1d8, flat: 9, threat: 19 }]
  saves: { fort: 4, ref: 6, will: 3 }
  abilities: { str: 22, dex: 17, con: null, int: 12, wis: 14, cha: 14 }
  skills:
    bluff: 10
    climb: 12
    hide: 9
    intimidate: 10
    listen: 12
    move-silently: 9
    ride: 11
    search: 9
    sense-motive: 10
    spot: 12
  feats:
    - Blind-Fight
    - Cleave
    - Mobility
    - Power Attack
    - Weapon Focus (longsword)
    - Weapon Specialization (longsword)
  bonusFeats: [Alertness, Combat Reflexes, Dodge, Improved Initiative, Lightning Reflexes]
  modifiers:
    - { stat: dr.silver+magic, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: fastHealing, value: 5 }
    - { stat: resist.cold, value: 10 }
    - { stat: resist.electricity, value: 10 }
    - { stat: turnResistance, value: 4 }
  spellLike:
    - name: Gaseous Form
      grants:
        - { spell: gaseous-form, casterLevel: 5, note: "itself, for as long as it likes; flies at 20 ft" }
items:
  - slug: draining-touch
    note: By slam. 2 negative levels; the later save is DC 14. Once a round.
    actions:
      - rides: hit
        when: [weapon:slam, "!critical"]
        intent: harm
        only: [vs:living]
        traits: [energy-drain]
        perRound: true
        effects: [{ kind: levels, amount: 2 }, { kind: temp, amount: 10, to: caster }]
        duration: { kind: timed, length: 1, unit: hour }
      - rides: hit
        when: [weapon:slam, critical]
        intent: harm
        only: [vs:living]
        traits: [energy-drain]
        perRound: true
        effects:
          - { kind: levels, amount: 2 }
          - { kind: levels, amount: 2, when: ["!vs:elemental", "!vs:ooze", "!vs:plant", "!vs:swarm"] }
          - { kind: temp, amount: 20, to: caster }
        duration: { kind: timed, length: 1, unit: hour }
  - slug: blood-drain
    note: 1d4 Constitution drain a round. It gains 5 temporary hit points each time. It must pin a living foe first.
    actions:
      - intent: harm
        only: [vs:living]
        effects:
          - { kind: ability, ability: con, amount: 1d4, drain: true }
          - { kind: temp, amount: 5, to: caster }
  - name: Dominate
    type: feat
    slug: dominate
    icon: psychic-waves
    kind: special
    description:
      It meets the eyes of one humanoid within 30 ft, which falls under [dominate person](slug:dominate-person)
      at caster level 12 (Will DC 14 negates).
    actions:
      - intent: harm
        range: feet
        feet: 30
        only: [vs:humanoid]
        traits: [mind-affecting, compulsion]
        save: { type: will, result: negates, dc: 12 + @cha }
        partial: true
        duration: { kind: timed, length: 12, unit: day }
  - name: Children of the Night
    type: feat
    slug: children-of-the-night
    icon: swamp-bat
    kind: special
    description: Once a day it calls 1d6+1 [rat swarms](slug:rat-swarm), 1d4+1 [bat swarms](slug:bat-swarm) or 3d6
      [wolves](slug:wolf). They come in 2d6 rounds and serve for an hour.
    uses: 1
    actions: [{ cost: { by: uses } }]
  - slug: create-spawn
    note: A humanoid or monstrous humanoid rises 1d4 days after burial as a [vampire spawn](slug:vampire-spawn), or as a
      vampire if it had 5 or more Hit Dice and died of blood drain.
  - slug: alternate-form
    note: A bat, dire bat, wolf or dire wolf, until the next sunrise. In those it has no slam and cannot dominate.
  - name: Wall Climbing
    type: feat
    slug: wall-climbing
    icon: gecko
    kind: special
    description: It climbs sheer surfaces as if by [spider climb](slug:spider-climb).
    modifiers: [{ stat: speed.climb, value: 20 }]
  - name: Coffin Bound
    type: feat
    slug: coffin-bound
    icon: resting-vampire
    kind: special
    description: At 0 hit points it turns to mist, which further damage does not harm, and is destroyed only if it can't
      reach its coffin within 2 hours. There it lies helpless for an hour before it starts to heal.
    modifiers: [{ stat: survivesZero }]
  - name: Vampire Weaknesses
    type: feat
    slug: vampire-weaknesses
    icon: heart-stake
    kind: special
    description:
      Garlic, a mirror or a holy symbol boldly shown keeps it 5 ft away; showing one takes a standard action, and
      bars its melee attacks on the holder for the encounter. It can't cross running water or enter a home uninvited.
      Sunlight leaves it one action and destroys it the next round; running water does so in three. A stake through the
      heart slays it until the stake is pulled.
