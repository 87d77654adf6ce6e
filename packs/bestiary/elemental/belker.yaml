name: Belker
type: npc
slug: belker
icon: smoking-orb
description: A winged, devilish shape of smoke from the Plane of Air. It is reclusive and cruel, and claws its victims
  from inside. Its reach is 10 ft. It flies with perfect maneuverability.
printed:
  cr: 6
  size: large
  creatureType: elemental
  subtypes: [air, extraplanar]
  alignment: ne
  languages: Auran
  hitDice: [{ count: 7, die: 8 }]
  hp: 38
  initiative: 5
  speed: { land: 30, fly: 50 }
  space: 10
  ac: { total: 22, touch: 14, flatFooted: 17, parts: [{ value: 8, source: natural }] }
  bab: 5
  grapple: 11
  attack: [{ name: wing, bonus: [9], dice: 1d6, flat: 2 }]
  fullAttack:
    - - { name: wing, count: 2, bonus: [9], dice: 1d6, flat: 2 }
      - { name: bite, bonus: [4], dice: 1d4, flat: 1 }
      - { name: claw, count: 2, bonus: [4], dice: 1d3, flat: 1 }
  saves: { fort: 3, ref: 10, will: 2 }
  abilities: { str: 14, dex: 21, con: 13, int: 6, wis: 11, cha: 11 }
  skills: { listen: 7, move-silently: 9, spot: 7 }
  feats: [Alertness, Multiattack, Weapon Finesse]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - name: Smoke Claws
    type: feat
    slug: smoke-claws
    icon: bestial-fangs
    kind: special
    description:
      In smoke form it envelops a Medium or smaller foe without provoking an attack. The foe breathes it in and
      takes 3d4 damage (Fortitude DC 14 negates), and again each round until a save coughs it out.
    actions:
      - intent: harm
        range: touch
        only: ["!vs:large", "!vs:huge", "!vs:gargantuan", "!vs:colossal"]
        save: { type: fort, result: negates, dc: 13 + @con }
        effects: [{ kind: damage, amount: 3d4 }]
        partial: true
  - name: Smoke Form
    type: feat
    slug: smoke-form
    icon: sparkles
    kind: special
    description:
      For up to 20 rounds a day it is in [gaseous form](slug:gaseous-form) (caster level 7), flying at 50 feet
      (perfect). It can change once a round as a free action.
    actions:
      - intent: help
        range: personal
        time: free
        duration: { kind: timed, length: 1, unit: round }
        partial: true
        cost: { by: uses }
        effects: [{ kind: lasting, modifiers: [{ stat: dr.magic, value: 10 }, { stat: speed.fly, value: 50 }] }]
    uses: 20
