name: Blue Dragon, Juvenile
type: npc
slug: blue-dragon-juvenile
icon: dragon-head
description: "A desert dragon that crackles with static. It strikes from the sky or from under the sand, and is too
  proud to flee. This one is 26 to 50 years old. Its feats, skills and spells are one choice of many: it can also learn
  cleric spells, and those of the Air, Evil and Law domains. Its reach is 5 ft (10 ft with bite). It flies with poor
  maneuverability."
printed:
  cr: 8
  size: large
  creatureType: dragon
  subtypes: [earth]
  alignment: le
  languages: Draconic
  hitDice: [{ count: 15, die: 12 }]
  hp: 142
  initiative: 0
  speed: { land: 40, fly: 150, burrow: 20 }
  space: 10
  ac: { total: 23, touch: 9, flatFooted: 23, parts: [{ value: 14, source: natural }] }
  bab: 15
  grapple: 23
  attack: [{ name: bite, bonus: [18], dice: 2d6, flat: 4 }]
  fullAttack:
    - - { name: bite, bonus: [18], dice: 2d6, flat: 4 }
      - { name: claw, count: 2, bonus: [13], dice: 1d8, flat: 2 }
      - { name: wing, count: 2, bonus: [13], dice: 1d6, flat: 2 }
      - { name: tail slap, bonus: [13], dice: 1d8, flat: 6 }
  saves: { fort: 12, ref: 9, will: 11 }
  abilities: { str: 19, dex: 10, con: 17, int: 14, wis: 15, cha: 14 }
  skills:
    listen: 22
    spot: 22
    search: 20
    bluff: 20
    hide: 14
    spellcraft: 20
    concentration: 21
    intimidate: 22
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.electricity }
  casts:
    - class: sorcerer
      level: 1
      spells: [detect-magic, read-magic, mage-hand, ghost-sound, mage-armor, shield]
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 80-ft line that deals 8d8 electricity damage (Reflex DC 20 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: line, size: 80 }
        traits: [breath, electricity]
        save: { type: ref, result: half, dc: 17 + @con }
        effects: [{ kind: damage, amount: 8d8, type: electricity }]
  - name: Create/Destroy Water
    type: feat
    slug: create-destroy-water
    icon: magic-swirl
    kind: special
    description:
      Three times a day it makes water as [create water](slug:create-water) does, or destroys as much. Potions
      and liquids that are carried get a Will save (DC 19).
    uses: 3
    actions: [{ cost: { by: uses }, save: { type: will, result: negates, dc: 17 + @cha, object: true } }]
  - name: Sound Imitation
    type: feat
    slug: sound-imitation
    icon: sound-waves
    kind: special
    description: It can mimic any voice or sound that it has heard. A Will save (DC 19) sees through it.
    actions: [{ intent: harm, targets: 12, save: { type: will, result: disbelief, dc: 17 + @cha } }]
  - keen-senses
  - blindsense
