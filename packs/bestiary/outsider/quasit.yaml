name: Quasit
type: npc
slug: quasit
icon: imp
description: A tiny, cowardly demon that creeps up unseen, scratches and scuttles off. Its reach is 0 ft. It flies with
  perfect maneuverability.
printed:
  cr: 2
  size: tiny
  creatureType: outsider
  subtypes: [chaotic, extraplanar, evil, demon]
  alignment: ce
  languages: Abyssal, Common
  hitDice: [{ count: 3, die: 8 }]
  hp: 13
  initiative: 7
  speed: { land: 20, fly: 50 }
  space: 2.5
  ac: { total: 18, touch: 15, flatFooted: 15, parts: [{ value: 3, source: natural }] }
  bab: 3
  grapple: -6
  attack: [{ name: claw, bonus: [8], dice: 1d3, flat: -1, plus: [poison] }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [8], dice: 1d3, flat: -1, plus: [poison] }
      - { name: bite, bonus: [3], dice: 1d4, flat: -1 }
  saves: { fort: 3, ref: 6, will: 4 }
  abilities: { str: 8, dex: 17, con: 10, int: 10, wis: 12, cha: 10 }
  skills:
    bluff: 6
    diplomacy: 2
    disguise: 0
    hide: 17
    intimidate: 2
    knowledge-arcana: 6
    listen: 7
    move-silently: 9
    search: 6
    spellcraft: 6
    spot: 6
  feats: [Improved Initiative, Weapon Finesse]
  modifiers:
    - { stat: dr.cold-iron|good, value: 5 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: fastHealing, value: 2 }
    - { stat: immune.poison }
    - { stat: resist.fire, value: 10 }
  spellLike:
    - grants:
        - { spell: detect-good, casterLevel: 6 }
        - { spell: detect-magic, casterLevel: 6 }
        - { spell: invisibility, casterLevel: 6, note: self only }
        - { spell: cause-fear, perDay: 1, casterLevel: 6, dc: 11, note: everyone within 30 feet }
items:
  - slug: venom
    note: "By claw. DC 13: first 1d4 Dexterity damage, then 2d4 Dexterity damage."
    actions:
      - rides: hit
        when: [weapon:claw]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 13 + @con }
        effects:
          - { kind: ability, ability: dex, amount: 1d4 }
          - { kind: ability, ability: dex, amount: 2d4, on: fail, later: { after: 1, unit: minute } }
  - slug: alternate-form
    note:
      "One or two shapes of Medium size or less, as [polymorph](slug:polymorph) at caster level 12 but without healing:
      often a bat, centipede, toad or wolf. It has no poison in them."
  - name: Commune
    type: feat
    slug: commune
    icon: sparkles
    kind: special
    description: Once a week it may put six questions to its masters.
    grants: [{ spell: commune, casterLevel: 12, innate: true, perDay: 1, usesPer: week, note: six questions }]
