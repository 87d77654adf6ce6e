name: Blue Dragon, Wyrmling
type: npc
slug: blue-dragon-wyrmling
icon: dragon-head
description: A desert dragon that crackles with static. It strikes from the sky or from under the sand, and is too proud
  to flee. This one is up to 5 years old. Its feats and skills are one choice of many. It flies with average
  maneuverability.
printed:
  cr: 3
  size: small
  creatureType: dragon
  subtypes: [earth]
  alignment: le
  languages: Draconic
  hitDice: [{ count: 6, die: 12 }]
  hp: 45
  initiative: 0
  speed: { land: 40, fly: 100, burrow: 20 }
  space: 5
  ac: { total: 16, touch: 11, flatFooted: 16, parts: [{ value: 5, source: natural }] }
  bab: 6
  grapple: 3
  attack: [{ name: bite, bonus: [8], dice: 1d6, flat: 1 }]
  fullAttack:
    - [{ name: bite, bonus: [8], dice: 1d6, flat: 1 }, { name: claw, count: 2, bonus: [3], dice: 1d4 }]
  saves: { fort: 6, ref: 5, will: 5 }
  abilities: { str: 13, dex: 10, con: 13, int: 10, wis: 11, cha: 10 }
  skills: { listen: 11, spot: 11, search: 9, bluff: 9, hide: 13, spellcraft: 9 }
  feats: [Flyby Attack, Blind-Fight, Alertness]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.electricity }
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 40-ft line that deals 2d8 electricity damage (Reflex DC 14 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: line, size: 40 }
        traits: [breath, electricity]
        save: { type: ref, result: half, dc: 13 + @con }
        effects: [{ kind: damage, amount: 2d8, type: electricity }]
  - name: Create/Destroy Water
    type: feat
    slug: create-destroy-water
    icon: magic-swirl
    kind: special
    description:
      Three times a day it makes water as [create water](slug:create-water) does, or destroys as much. Potions
      and liquids that are carried get a Will save (DC 13).
    uses: 3
    actions: [{ cost: { by: uses }, save: { type: will, result: negates, dc: 13 + @cha, object: true } }]
  - keen-senses
  - blindsense
