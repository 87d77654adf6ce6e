name: Blue Dragon, Wyrm
type: npc
slug: blue-dragon-wyrm
icon: dragon-head
description: "A desert dragon that crackles with static. It strikes from the sky or from under the sand, and is too
  proud to flee. This one is 1,001 to 1,200 years old. Its feats, skills and spells are one choice of many: it can also
  learn cleric spells, and those of the Air, Evil and Law domains. Its reach is 15 ft (20 ft with bite). It flies with
  clumsy maneuverability."
printed:
  cr: 23
  size: gargantuan
  creatureType: dragon
  subtypes: [earth]
  alignment: le
  languages: Draconic
  hitDice: [{ count: 36, die: 12 }]
  hp: 522
  initiative: 0
  speed: { land: 40, fly: 200, burrow: 20 }
  space: 20
  ac: { total: 41, touch: 6, flatFooted: 41, parts: [{ value: 35, source: natural }] }
  bab: 36
  grapple: 61
  attack: [{ name: bite, bonus: [45], dice: 4d6, flat: 13 }]
  fullAttack:
    - - { name: bite, bonus: [45], dice: 4d6, flat: 13 }
      - { name: claw, count: 2, bonus: [40], dice: 2d8, flat: 6 }
      - { name: wing, count: 2, bonus: [40], dice: 2d6, flat: 6 }
      - { name: tail slap, bonus: [40], dice: 2d8, flat: 19 }
  saves: { fort: 28, ref: 20, will: 25 }
  abilities: { str: 37, dex: 10, con: 27, int: 20, wis: 21, cha: 20 }
  skills:
    listen: 46
    spot: 46
    search: 44
    bluff: 44
    hide: 27
    spellcraft: 46
    concentration: 47
    intimidate: 46
    sense-motive: 44
    diplomacy: 48
    knowledge-arcana: 44
  feats:
    - Flyby Attack
    - Blind-Fight
    - Alertness
    - Power Attack
    - Hover
    - Cleave
    - Wingover
    - Improved Sunder
    - Snatch
    - Improved Bull Rush
    - Great Cleave
    - Combat Reflexes
    - Improved Overrun
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.electricity }
    - { stat: dr.magic, value: 20 }
    - { stat: sr, value: 29 }
  spellLike:
    - grants:
        - { spell: ventriloquism, perDay: 3, casterLevel: 15, dc: 16 }
        - { spell: hallucinatory-terrain, perDay: 1, casterLevel: 15, dc: 19 }
        - { spell: veil, perDay: 1, casterLevel: 15, dc: 21 }
  casts:
    - class: sorcerer
      level: 15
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
        - see-invisibility
        - haste
        - dispel-magic
        - stoneskin
        - dimension-door
        - hold-monster
        - wall-of-force
        - dispel-magic-greater
        - chain-lightning
        - spell-turning
        - teleport-greater
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 120-ft line that deals 22d8 electricity damage (Reflex DC 36 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: line, size: 120 }
        traits: [breath, electricity]
        save: { type: ref, result: half, dc: 28 + @con }
        effects: [{ kind: damage, amount: 22d8, type: electricity }]
  - slug: frightful-presence
    note:
      Within 330 ft; DC 33. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 330, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 28 + @cha }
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
      (Reflex DC 36 negates), and take 4d6+19 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium]
        save: { type: ref, result: negates, dc: 28 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 4d6 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
  - name: Tail Sweep
    type: feat
    slug: tail-sweep
    icon: spiked-tail
    kind: special
    description: Its tail sweeps a half-circle of 30-ft radius. Creatures four or more sizes smaller take 2d6+19 damage
      (Reflex DC 36 half).
    actions:
      - intent: harm
        range: feet
        feet: 30
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: half, dc: 28 + @con }
        effects: [{ kind: damage, amount: 2d6 + @str * 3 / 2, type: bludgeoning }]
  - name: Create/Destroy Water
    type: feat
    slug: create-destroy-water
    icon: magic-swirl
    kind: special
    description:
      Three times a day it makes water as [create water](slug:create-water) does, or destroys as much. Potions
      and liquids that are carried get a Will save (DC 33).
    uses: 3
    actions: [{ cost: { by: uses }, save: { type: will, result: negates, dc: 28 + @cha, object: true } }]
  - name: Sound Imitation
    type: feat
    slug: sound-imitation
    icon: sound-waves
    kind: special
    description: It can mimic any voice or sound that it has heard. A Will save (DC 33) sees through it.
    actions: [{ intent: harm, targets: 12, save: { type: will, result: disbelief, dc: 28 + @cha } }]
  - keen-senses
  - blindsense
