name: Bronze Dragon, Wyrmling
type: npc
slug: bronze-dragon-wyrmling
icon: sea-dragon
description: A web-footed dragon of the coasts, slow to kill. It blinds foes with fog, or drives them off. This one is
  up to 5 years old. Its feats and skills are one choice of many. It flies with average maneuverability.
printed:
  cr: 3
  size: small
  creatureType: dragon
  subtypes: [water]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 6, die: 12 }]
  hp: 45
  initiative: 0
  speed: { land: 40, fly: 100, swim: 60 }
  space: 5
  ac: { total: 16, touch: 11, flatFooted: 16, parts: [{ value: 5, source: natural }] }
  bab: 6
  grapple: 3
  attack: [{ name: bite, bonus: [8], dice: 1d6, flat: 1 }]
  fullAttack:
    - [{ name: bite, bonus: [8], dice: 1d6, flat: 1 }, { name: claw, count: 2, bonus: [3], dice: 1d4 }]
  saves: { fort: 6, ref: 5, will: 7 }
  abilities: { str: 13, dex: 10, con: 13, int: 14, wis: 15, cha: 14 }
  skills:
    listen: 13
    spot: 13
    search: 11
    disguise: 11
    survival: 11
    concentration: 10
    intimidate: 11
    sense-motive: 11
  feats: [Flyby Attack, Blind-Fight, Alertness]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.electricity }
  spellLike: [{ grants: [{ spell: speak-with-animals, casterLevel: 1, dc: 13 }] }]
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 40-ft line that deals 2d6 electricity damage (Reflex DC 14 half), or a 20-ft cone of gas that makes
      creatures do nothing but move away for 1d6+1 rounds (Will DC 14 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Electricity
        intent: harm
        area: { shape: line, size: 40 }
        traits: [breath, electricity]
        save: { type: ref, result: half, dc: 13 + @con }
        effects: [{ kind: damage, amount: 2d6, type: electricity }]
      - name: Repulsion gas
        intent: harm
        area: { shape: cone, size: 20 }
        traits: [breath, mind-affecting, compulsion, enchantment]
        save: { type: will, result: negates, dc: 13 + @con }
        partial: true
        duration: { kind: timed, length: 1d6 + 1, unit: round }
  - keen-senses
  - breathes-water
  - blindsense
