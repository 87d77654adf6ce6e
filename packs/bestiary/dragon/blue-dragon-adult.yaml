name: Blue Dragon, Adult
type: npc
slug: blue-dragon-adult
icon: dragon-head
description: "A desert dragon that crackles with static. It strikes from the sky or from under the sand, and is too
  proud to flee. This one is 101 to 200 years old. Its feats, skills and spells are one choice of many: it can also
  learn cleric spells, and those of the Air, Evil and Law domains. Its reach is 10 ft (15 ft with bite). It flies with
  poor maneuverability."
printed:
  cr: 14
  size: huge
  creatureType: dragon
  subtypes: [earth]
  alignment: le
  languages: Draconic
  hitDice: [{ count: 21, die: 12 }]
  hp: 241
  initiative: 0
  speed: { land: 40, fly: 150, burrow: 20 }
  space: 15
  ac: { total: 28, touch: 8, flatFooted: 28, parts: [{ value: 20, source: natural }] }
  bab: 21
  grapple: 37
  attack: [{ name: bite, bonus: [27], dice: 2d8, flat: 8 }]
  fullAttack:
    - - { name: bite, bonus: [27], dice: 2d8, flat: 8 }
      - { name: claw, count: 2, bonus: [22], dice: 2d6, flat: 4 }
      - { name: wing, count: 2, bonus: [22], dice: 1d8, flat: 4 }
      - { name: tail slap, bonus: [22], dice: 2d6, flat: 12 }
  saves: { fort: 17, ref: 12, will: 15 }
  abilities: { str: 27, dex: 10, con: 21, int: 16, wis: 17, cha: 16 }
  skills:
    listen: 29
    spot: 29
    search: 27
    bluff: 27
    hide: 16
    spellcraft: 27
    concentration: 29
    intimidate: 29
    sense-motive: 27
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave, Wingover, Improved Sunder]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.electricity }
    - { stat: dr.magic, value: 5 }
    - { stat: sr, value: 21 }
  spellLike: [{ grants: [{ spell: ventriloquism, perDay: 3, casterLevel: 6, dc: 14 }] }]
  casts:
    - class: sorcerer
      level: 5
      spells:
        - detect-magic
        - read-magic
        - mage-hand
        - ghost-sound
        - mage-armor
        - shield
        - magic-missile
        - invisibility
        - resist-energy
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 100-ft line that deals 12d8 electricity damage (Reflex DC 25 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: line, size: 100 }
        traits: [breath, electricity]
        save: { type: ref, result: half, dc: 20 + @con }
        effects: [{ kind: damage, amount: 12d8, type: electricity }]
  - slug: frightful-presence
    note:
      Within 180 ft; DC 23. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 180, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 20 + @cha }
        effects:
          - { kind: lasting, conditions: [panicked], length: 4d6, unit: round, maxHd: 4 }
          - { kind: lasting, conditions: [shaken], length: 4d6, unit: round, minHd: 5, maxHd: "@level - 1" }
  - name: Crush
    type: feat
    slug: crush
    icon: stomp
    kind: special
    description:
      Flying or jumping, it lands on all that fit under it and are three or more sizes smaller. They are pinned
      (Reflex DC 25 negates), and take 2d8+12 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 20 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 2d8 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
  - name: Create/Destroy Water
    type: feat
    slug: create-destroy-water
    icon: magic-swirl
    kind: special
    description:
      Three times a day it makes water as [create water](slug:create-water) does, or destroys as much. Potions
      and liquids that are carried get a Will save (DC 23).
    uses: 3
    actions: [{ cost: { by: uses }, save: { type: will, result: negates, dc: 20 + @cha, object: true } }]
  - name: Sound Imitation
    type: feat
    slug: sound-imitation
    icon: sound-waves
    kind: special
    description: It can mimic any voice or sound that it has heard. A Will save (DC 23) sees through it.
    actions: [{ intent: harm, targets: 12, save: { type: will, result: disbelief, dc: 20 + @cha } }]
  - keen-senses
  - blindsense
