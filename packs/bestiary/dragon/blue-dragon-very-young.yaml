name: Blue Dragon, Very Young
type: npc
slug: blue-dragon-very-young
icon: dragon-head
description: A desert dragon that crackles with static. It strikes from the sky or from under the sand, and is too proud
  to flee. This one is 6 to 15 years old. Its feats and skills are one choice of many. It flies with poor
  maneuverability.
printed:
  cr: 4
  size: medium
  creatureType: dragon
  subtypes: [earth]
  alignment: le
  languages: Draconic
  hitDice: [{ count: 9, die: 12 }]
  hp: 76
  initiative: 0
  speed: { land: 40, fly: 150, burrow: 20 }
  space: 5
  ac: { total: 18, touch: 10, flatFooted: 18, parts: [{ value: 8, source: natural }] }
  bab: 9
  grapple: 11
  attack: [{ name: bite, bonus: [11], dice: 1d8, flat: 2 }]
  fullAttack:
    - - { name: bite, bonus: [11], dice: 1d8, flat: 2 }
      - { name: claw, count: 2, bonus: [6], dice: 1d6, flat: 1 }
      - { name: wing, count: 2, bonus: [6], dice: 1d4, flat: 1 }
  saves: { fort: 8, ref: 6, will: 6 }
  abilities: { str: 15, dex: 10, con: 15, int: 10, wis: 11, cha: 10 }
  skills: { listen: 14, spot: 14, search: 12, bluff: 12, hide: 12, spellcraft: 12 }
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack]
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
    description: A 60-ft line that deals 4d8 electricity damage (Reflex DC 16 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: line, size: 60 }
        traits: [breath, electricity]
        save: { type: ref, result: half, dc: 14 + @con }
        effects: [{ kind: damage, amount: 4d8, type: electricity }]
  - name: Create/Destroy Water
    type: feat
    slug: create-destroy-water
    icon: magic-swirl
    kind: special
    description:
      Three times a day it makes water as [create water](slug:create-water) does, or destroys as much. Potions
      and liquids that are carried get a Will save (DC 14).
    uses: 3
    actions: [{ cost: { by: uses }, save: { type: will, result: negates, dc: 14 + @cha, object: true } }]
  - keen-senses
  - blindsense
