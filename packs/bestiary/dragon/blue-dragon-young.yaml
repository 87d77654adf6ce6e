name: Blue Dragon, Young
type: npc
slug: blue-dragon-young
icon: dragon-head
description: A desert dragon that crackles with static. It strikes from the sky or from under the sand, and is too proud
  to flee. This one is 16 to 25 years old. Its feats and skills are one choice of many. It flies with poor
  maneuverability.
printed:
  cr: 6
  size: medium
  creatureType: dragon
  subtypes: [earth]
  alignment: le
  languages: Draconic
  hitDice: [{ count: 12, die: 12 }]
  hp: 102
  initiative: 0
  speed: { land: 40, fly: 150, burrow: 20 }
  space: 5
  ac: { total: 21, touch: 10, flatFooted: 21, parts: [{ value: 11, source: natural }] }
  bab: 12
  grapple: 15
  attack: [{ name: bite, bonus: [15], dice: 1d8, flat: 3 }]
  fullAttack:
    - - { name: bite, bonus: [15], dice: 1d8, flat: 3 }
      - { name: claw, count: 2, bonus: [10], dice: 1d6, flat: 1 }
      - { name: wing, count: 2, bonus: [10], dice: 1d4, flat: 1 }
  saves: { fort: 10, ref: 8, will: 9 }
  abilities: { str: 17, dex: 10, con: 15, int: 12, wis: 13, cha: 12 }
  skills: { listen: 18, spot: 18, search: 16, bluff: 16, hide: 15, spellcraft: 16, concentration: 17 }
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover]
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
    description: A 60-ft line that deals 6d8 electricity damage (Reflex DC 18 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: line, size: 60 }
        traits: [breath, electricity]
        save: { type: ref, result: half, dc: 16 + @con }
        effects: [{ kind: damage, amount: 6d8, type: electricity }]
  - name: Create/Destroy Water
    type: feat
    slug: create-destroy-water
    icon: magic-swirl
    kind: special
    description:
      Three times a day it makes water as [create water](slug:create-water) does, or destroys as much. Potions
      and liquids that are carried get a Will save (DC 17).
    uses: 3
    actions: [{ cost: { by: uses }, save: { type: will, result: negates, dc: 16 + @cha, object: true } }]
  - keen-senses
  - blindsense
