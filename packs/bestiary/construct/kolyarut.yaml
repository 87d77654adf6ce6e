name: Kolyarut
type: npc
slug: kolyarut
icon: android-mask
description: A clockwork enforcer of oaths and bargains. It studies the breaker, comes close in disguise and ends things quickly.
printed:
  cr: 12
  size: medium
  creatureType: construct
  subtypes: [extraplanar, lawful]
  alignment: ln
  languages: Abyssal, Celestial, Infernal, and that of its first quarry
  hitDice: [{ count: 13, die: 10 }]
  hp: 91
  initiative: 1
  speed: { land: 20, base: 30 }
  space: 5
  ac:
    total: 27
    touch: 11
    flatFooted: 26
    parts: [{ value: 10, source: natural }, { value: 6, source: banded mail }]
  bab: 9
  grapple: 11
  attack:
    - { name: vampiric touch, bonus: [11], touch: true, dice: 5d6 }
    - { name: enervation ray, bonus: [10], ranged: true, touch: true, plus: [as spell] }
    - { name: +2 longsword, bonus: [13], dice: 1d8, flat: 5, threat: 19 }
    - { name: slam, bonus: [11], dice: 1d6, flat: 3 }
  fullAttack:
    - [{ name: vampiric touch, bonus: [11, 6], touch: true, dice: 5d6 }]
    - [{ name: enervation ray, bonus: [10], ranged: true, touch: true, plus: [as spell] }]
    - [{ name: +2 longsword, bonus: [13, 8], dice: 1d8, flat: 5, threat: 19 }]
    - [{ name: slam, bonus: [11, 6], dice: 1d6, flat: 3 }]
  saves: { fort: 6, ref: 7, will: 7 }
  abilities: { str: 14, dex: 13, con: null, int: 10, wis: 17, cha: 16 }
  skills:
    diplomacy: 5
    disguise: 12
    gather-information: 12
    listen: 11
    search: 5
    sense-motive: 12
    spot: 11
    survival: 3
  feats:
    - Alertness
    - Combat Casting
    - Great Fortitude
    - Lightning Reflexes
    - Quicken Spell-Like Ability (suggestion)
  modifiers:
    - { stat: dr.chaotic, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: fastHealing, value: 5 }
    - { stat: sense.lowLight }
    - { stat: sr, value: 22 }
  spellLike:
    - grants:
        - { spell: discern-lies, casterLevel: 13, dc: 17 }
        - { spell: disguise-self, casterLevel: 13 }
        - { spell: fear, casterLevel: 13, dc: 17 }
        - { spell: hold-person, casterLevel: 13, dc: 16 }
        - { spell: invisibility, casterLevel: 13 }
        - { spell: locate-creature, casterLevel: 13 }
        - { spell: suggestion, casterLevel: 13, dc: 16 }
        - { spell: hold-monster, perDay: 1, casterLevel: 13, dc: 17 }
        - { spell: mark-of-justice, perDay: 1, casterLevel: 13 }
        - { spell: geas-quest, perDay: 1, casterLevel: 13, usesPer: week }
weapons: { vampiric-touch: { damageTypes: [untyped] } }
items:
  - { slug: fast-healing, note: It does not mend damage from chaotic weapons. }
  - name: Enervation Ray
    type: feat
    slug: enervation-ray
    icon: bestial-fangs
    kind: special
    description: Its ray reaches 200 feet and gives a living creature 1d4 negative levels for 13 hours, as
      [enervation](slug:enervation).
    actions:
      - intent: harm
        only: [vs:living]
        traits: [energy-drain, necromancy]
        rides: hit
        when: [weapon:enervation-ray]
        effects: [{ kind: lasting, modifiers: [{ stat: negativeLevels, value: 1d4 }], length: 13, unit: hour }]
  - name: Vampiric Touch
    type: feat
    slug: vampiric-touch
    icon: bestial-fangs
    kind: special
    description:
      Its touch harms the living as [vampiric touch](slug:vampiric-touch) (caster level 13), giving it the damage
      as temporary hit points for an hour. Use this action, not the bare attack, for it to gain them.
    actions:
      - intent: harm
        range: touch
        attack: melee-touch
        only: [vs:living]
        duration: { kind: timed, length: 1, unit: hour }
        traits: [necromancy]
        effects: [{ kind: damage, amount: 5d6 }, { kind: temp, amount: "@damage", to: caster }]
