name: Bronze Dragon, Very Young
type: npc
slug: bronze-dragon-very-young
icon: sea-dragon
description: A web-footed dragon of the coasts, slow to kill. It blinds foes with fog, or drives them off. This one is 6
  to 15 years old. Its feats and skills are one choice of many. It flies with poor maneuverability.
printed:
  cr: 5
  size: medium
  creatureType: dragon
  subtypes: [water]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 9, die: 12 }]
  hp: 76
  initiative: 0
  speed: { land: 40, fly: 150, swim: 60 }
  space: 5
  ac: { total: 18, touch: 10, flatFooted: 18, parts: [{ value: 8, source: natural }] }
  bab: 9
  grapple: 11
  attack: [{ name: bite, bonus: [11], dice: 1d8, flat: 2 }]
  fullAttack:
    - - { name: bite, bonus: [11], dice: 1d8, flat: 2 }
      - { name: claw, count: 2, bonus: [6], dice: 1d6, flat: 1 }
      - { name: wing, count: 2, bonus: [6], dice: 1d4, flat: 1 }
  saves: { fort: 8, ref: 6, will: 8 }
  abilities: { str: 15, dex: 10, con: 15, int: 14, wis: 15, cha: 14 }
  skills:
    listen: 16
    spot: 16
    search: 14
    disguise: 14
    survival: 14
    concentration: 14
    intimidate: 14
    sense-motive: 14
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.electricity }
  spellLike: [{ grants: [{ spell: speak-with-animals, casterLevel: 2, dc: 13 }] }]
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 60-ft line that deals 4d6 electricity damage (Reflex DC 16 half), or a 30-ft cone of gas that makes
      creatures do nothing but move away for 1d6+2 rounds (Will DC 16 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Electricity
        intent: harm
        area: { shape: line, size: 60 }
        traits: [breath, electricity]
        save: { type: ref, result: half, dc: 14 + @con }
        effects: [{ kind: damage, amount: 4d6, type: electricity }]
      - name: Repulsion gas
        intent: harm
        area: { shape: cone, size: 30 }
        traits: [breath, mind-affecting, compulsion, enchantment]
        save: { type: will, result: negates, dc: 14 + @con }
        partial: true
        duration: { kind: timed, length: 1d6 + 2, unit: round }
  - keen-senses
  - breathes-water
  - blindsense
