name: Blue Dragon, Great Wyrm
type: npc
slug: blue-dragon-great-wyrm
icon: dragon-head
description: "A desert dragon that crackles with static. It strikes from the sky or from under the sand, and is too
  proud to flee. This one is over 1,200 years old. Its feats, skills and spells are one choice of many: it can also
  learn cleric spells, and those of the Air, Evil and Law domains. Its reach is 15 ft (20 ft with bite). It flies with
  clumsy maneuverability."
printed:
  cr: 25
  size: gargantuan
  creatureType: dragon
  subtypes: [earth]
  alignment: le
  languages: Draconic
  hitDice: [{ count: 39, die: 12 }]
  hp: 565
  initiative: 0
  speed: { land: 40, fly: 200, burrow: 20 }
  space: 20
  ac: { total: 44, touch: 6, flatFooted: 44, parts: [{ value: 38, source: natural }] }
  bab: 39
  grapple: 65
  attack: [{ name: bite, bonus: [49], dice: 4d6, flat: 14 }]
  fullAttack:
    - - { name: bite, bonus: [49], dice: 4d6, flat: 14 }
      - { name: claw, count: 2, bonus: [44], dice: 2d8, flat: 7 }
      - { name: wing, count: 2, bonus: [44], dice: 2d6, flat: 7 }
      - { name: tail slap, bonus: [44], dice: 2d8, flat: 21 }
  saves: { fort: 29, ref: 21, will: 27 }
  abilities: { str: 39, dex: 10, con: 27, int: 22, wis: 23, cha: 22 }
  skills:
    listen: 50
    spot: 50
    search: 48
    bluff: 48
    hide: 30
    spellcraft: 50
    concentration: 50
    intimidate: 50
    sense-motive: 48
    diplomacy: 52
    knowledge-arcana: 48
    use-magic-device: 48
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
    - Awesome Blow
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.electricity }
    - { stat: dr.magic, value: 20 }
    - { stat: sr, value: 31 }
  spellLike:
    - grants:
        - { spell: ventriloquism, perDay: 3, casterLevel: 17, dc: 17 }
        - { spell: hallucinatory-terrain, perDay: 1, casterLevel: 17, dc: 20 }
        - { spell: veil, perDay: 1, casterLevel: 17, dc: 22 }
        - { spell: mirage-arcana, perDay: 1, casterLevel: 17, dc: 21 }
  casts:
    - class: sorcerer
      level: 17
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
        - maze
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 120-ft line that deals 24d8 electricity damage (Reflex DC 37 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: line, size: 120 }
        traits: [breath, electricity]
        save: { type: ref, result: half, dc: 29 + @con }
        effects: [{ kind: damage, amount: 24d8, type: electricity }]
  - slug: frightful-presence
    note:
      Within 360 ft; DC 35. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 360, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 29 + @cha }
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
      (Reflex DC 37 negates), and take 4d6+21 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium]
        save: { type: ref, result: negates, dc: 29 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 4d6 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
  - name: Tail Sweep
    type: feat
    slug: tail-sweep
    icon: spiked-tail
    kind: special
    description: Its tail sweeps a half-circle of 30-ft radius. Creatures four or more sizes smaller take 2d6+21 damage
      (Reflex DC 37 half).
    actions:
      - intent: harm
        range: feet
        feet: 30
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: half, dc: 29 + @con }
        effects: [{ kind: damage, amount: 2d6 + @str * 3 / 2, type: bludgeoning }]
  - name: Create/Destroy Water
    type: feat
    slug: create-destroy-water
    icon: magic-swirl
    kind: special
    description:
      Three times a day it makes water as [create water](slug:create-water) does, or destroys as much. Potions
      and liquids that are carried get a Will save (DC 35).
    uses: 3
    actions: [{ cost: { by: uses }, save: { type: will, result: negates, dc: 29 + @cha, object: true } }]
  - name: Sound Imitation
    type: feat
    slug: sound-imitation
    icon: sound-waves
    kind: special
    description: It can mimic any voice or sound that it has heard. A Will save (DC 35) sees through it.
    actions: [{ intent: harm, targets: 12, save: { type: will, result: disbelief, dc: 29 + @cha } }]
  - keen-senses
  - blindsense
