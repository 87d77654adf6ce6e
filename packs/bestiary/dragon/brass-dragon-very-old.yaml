name: Brass Dragon, Very Old
type: npc
slug: brass-dragon-very-old
icon: dragon-head
description: "A talkative desert dragon, which would sooner put a guest to sleep than let the conversation end. This one
  is 601 to 800 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and
  those of the Chaos and Knowledge domains. Its reach is 10 ft (15 ft with bite). It flies with poor maneuverability."
printed:
  cr: 19
  size: huge
  creatureType: dragon
  subtypes: [fire]
  alignment: cg
  languages: Draconic
  hitDice: [{ count: 28, die: 12 }]
  hp: 350
  initiative: 0
  speed: { land: 60, fly: 200, burrow: 30 }
  space: 15
  ac: { total: 35, touch: 8, flatFooted: 35, parts: [{ value: 27, source: natural }] }
  bab: 28
  grapple: 46
  attack: [{ name: bite, bonus: [36], dice: 2d8, flat: 10 }]
  fullAttack:
    - - { name: bite, bonus: [36], dice: 2d8, flat: 10 }
      - { name: claw, count: 2, bonus: [31], dice: 2d6, flat: 5 }
      - { name: wing, count: 2, bonus: [31], dice: 1d8, flat: 5 }
      - { name: tail slap, bonus: [31], dice: 2d6, flat: 15 }
  saves: { fort: 22, ref: 16, will: 20 }
  abilities: { str: 31, dex: 10, con: 23, int: 18, wis: 19, cha: 18 }
  skills:
    listen: 37
    spot: 37
    search: 35
    bluff: 35
    gather-information: 35
    survival: 35
    concentration: 37
    intimidate: 37
    sense-motive: 35
    diplomacy: 39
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
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
    - { stat: dr.magic, value: 15 }
    - { stat: sr, value: 25 }
  spellLike:
    - grants:
        - { spell: speak-with-animals, casterLevel: 13, dc: 15 }
        - { spell: endure-elements, perDay: 3, casterLevel: 13, dc: 15, note: 90-ft radius }
        - { spell: suggestion, perDay: 1, casterLevel: 13, dc: 17 }
        - { spell: control-winds, perDay: 1, casterLevel: 13, dc: 19 }
  casts:
    - class: sorcerer
      level: 13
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
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description:
      A 100-ft line that deals 9d6 fire damage (Reflex DC 30 half), or a 50-ft cone of gas that puts creatures of
      any Hit Dice to sleep for 1d6+9 rounds (Will DC 30 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Fire
        intent: harm
        area: { shape: line, size: 100 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 24 + @con }
        effects: [{ kind: damage, amount: 9d6, type: fire }]
      - name: Sleep gas
        intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, sleep]
        save: { type: will, result: negates, dc: 24 + @con }
        effects: [{ kind: lasting, conditions: [asleep], length: 1d6 + 9, unit: round }]
  - slug: frightful-presence
    note:
      Within 270 ft; DC 28. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 270, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 24 + @cha }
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
      (Reflex DC 30 negates), and take 2d8+15 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 24 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 2d8 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
  - keen-senses
  - blindsense
