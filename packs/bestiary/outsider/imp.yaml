name: Imp
type: npc
slug: imp
icon: imp-laugh
description: A tiny, bat-winged devil and whisperer of bad advice. It stings from invisibility and flies off if anyone
  hits back. Its reach is 0 ft. It flies with perfect maneuverability.
printed:
  cr: 2
  size: tiny
  creatureType: outsider
  subtypes: [evil, extraplanar, lawful, devil]
  alignment: le
  languages: Celestial, Draconic, Infernal
  hitDice: [{ count: 3, die: 8 }]
  hp: 13
  initiative: 3
  speed: { land: 20, fly: 50 }
  space: 2.5
  ac: { total: 20, touch: 15, flatFooted: 17, parts: [{ value: 5, source: natural }] }
  bab: 3
  grapple: -5
  attack: [{ name: sting, bonus: [8], dice: 1d4, plus: [poison] }]
  fullAttack: [[{ name: sting, bonus: [8], dice: 1d4, plus: [poison] }]]
  saves: { fort: 3, ref: 6, will: 4 }
  abilities: { str: 10, dex: 17, con: 10, int: 10, wis: 12, cha: 14 }
  skills:
    diplomacy: 8
    hide: 17
    knowledge-arcana: 6
    listen: 7
    move-silently: 9
    search: 6
    spellcraft: 6
    spot: 7
    survival: 1
  feats: [Dodge, Weapon Finesse]
  modifiers:
    - { stat: dr.good|silver, value: 5 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: fastHealing, value: 2 }
    - { stat: immune.poison }
    - { stat: resist.fire, value: 5 }
  spellLike:
    - grants:
        - { spell: detect-good, casterLevel: 6 }
        - { spell: detect-magic, casterLevel: 6 }
        - { spell: invisibility, casterLevel: 6, note: self only }
        - { spell: suggestion, perDay: 1, casterLevel: 6, dc: 15 }
items:
  - slug: venom
    note: "By sting. DC 13: first 1d4 Dexterity damage, then 2d4 Dexterity damage."
    actions:
      - rides: hit
        when: [weapon:sting]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 13 + @con }
        effects:
          - { kind: ability, ability: dex, amount: 1d4 }
          - { kind: ability, ability: dex, amount: 2d4, on: fail, later: { after: 1, unit: minute } }
  - slug: alternate-form
    note:
      "One or two shapes of Medium size or less, as [polymorph](slug:polymorph) at caster level 12 but without healing:
      often a spider, raven, rat or boar."
  - name: Commune
    type: feat
    slug: commune
    icon: sparkles
    kind: special
    description: Once a week it may put six questions to its masters.
    grants: [{ spell: commune, casterLevel: 12, innate: true, perDay: 1, usesPer: week, note: six questions }]
