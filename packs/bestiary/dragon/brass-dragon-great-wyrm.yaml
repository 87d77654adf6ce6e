name: Brass Dragon, Great Wyrm
type: npc
slug: brass-dragon-great-wyrm
icon: dragon-head
description: "A talkative desert dragon, which would sooner put a guest to sleep than let the conversation end. This one
  is over 1,200 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and
  those of the Chaos and Knowledge domains. Its reach is 15 ft (20 ft with bite). It flies with clumsy maneuverability."
printed:
  cr: 23
  size: gargantuan
  creatureType: dragon
  subtypes: [fire]
  alignment: cg
  languages: Draconic
  hitDice: [{ count: 37, die: 12 }]
  hp: 536
  initiative: 0
  speed: { land: 60, fly: 250, burrow: 30 }
  space: 20
  ac: { total: 42, touch: 6, flatFooted: 42, parts: [{ value: 36, source: natural }] }
  bab: 37
  grapple: 62
  attack: [{ name: bite, bonus: [46], dice: 4d6, flat: 13 }]
  fullAttack:
    - - { name: bite, bonus: [46], dice: 4d6, flat: 13 }
      - { name: claw, count: 2, bonus: [41], dice: 2d8, flat: 6 }
      - { name: wing, count: 2, bonus: [41], dice: 2d6, flat: 6 }
      - { name: tail slap, bonus: [41], dice: 2d8, flat: 19 }
  saves: { fort: 28, ref: 20, will: 25 }
  abilities: { str: 37, dex: 10, con: 27, int: 20, wis: 21, cha: 20 }
  skills:
    listen: 47
    spot: 47
    search: 45
    bluff: 45
    gather-information: 45
    survival: 45
    concentration: 48
    intimidate: 47
    sense-motive: 45
    diplomacy: 49
    knowledge-arcana: 45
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
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
    - { stat: dr.magic, value: 20 }
    - { stat: sr, value: 30 }
  spellLike:
    - grants:
        - { spell: speak-with-animals, casterLevel: 19, dc: 16 }
        - { spell: endure-elements, perDay: 3, casterLevel: 19, dc: 16, note: 120-ft radius }
        - { spell: suggestion, perDay: 1, casterLevel: 19, dc: 18 }
        - { spell: control-winds, perDay: 1, casterLevel: 19, dc: 20 }
        - { spell: control-weather, perDay: 1, casterLevel: 19, dc: 22 }
  casts:
    - class: sorcerer
      level: 19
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
        - time-stop
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description:
      A 120-ft line that deals 12d6 fire damage (Reflex DC 36 half), or a 60-ft cone of gas that puts creatures
      of any Hit Dice to sleep for 1d6+12 rounds (Will DC 36 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Fire
        intent: harm
        area: { shape: line, size: 120 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 28 + @con }
        effects: [{ kind: damage, amount: 12d6, type: fire }]
      - name: Sleep gas
        intent: harm
        area: { shape: cone, size: 60 }
        traits: [breath, sleep]
        save: { type: will, result: negates, dc: 28 + @con }
        effects: [{ kind: lasting, conditions: [asleep], length: 1d6 + 12, unit: round }]
  - slug: frightful-presence
    note:
      Within 360 ft; DC 33. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 360, centred: true }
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
  - name: Summon Djinni
    type: feat
    slug: summon-djinni
    icon: magic-swirl
    kind: special
    description: Once a day it summons one [djinni](slug:djinni), as a 7th-level spell.
    uses: 1
    actions: [{ cost: { by: uses } }]
  - keen-senses
  - blindsense
