name: Brass Dragon, Old
type: npc
slug: brass-dragon-old
icon: dragon-head
description: "A talkative desert dragon, which would sooner put a guest to sleep than let the conversation end. This one
  is 401 to 600 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and
  those of the Chaos and Knowledge domains. Its reach is 10 ft (15 ft with bite). It flies with poor maneuverability."
printed:
  cr: 17
  size: huge
  creatureType: dragon
  subtypes: [fire]
  alignment: cg
  languages: Draconic
  hitDice: [{ count: 25, die: 12 }]
  hp: 287
  initiative: 0
  speed: { land: 60, fly: 200, burrow: 30 }
  space: 15
  ac: { total: 32, touch: 8, flatFooted: 32, parts: [{ value: 24, source: natural }] }
  bab: 25
  grapple: 42
  attack: [{ name: bite, bonus: [32], dice: 2d8, flat: 9 }]
  fullAttack:
    - - { name: bite, bonus: [32], dice: 2d8, flat: 9 }
      - { name: claw, count: 2, bonus: [27], dice: 2d6, flat: 4 }
      - { name: wing, count: 2, bonus: [27], dice: 1d8, flat: 4 }
      - { name: tail slap, bonus: [27], dice: 2d6, flat: 13 }
  saves: { fort: 19, ref: 14, will: 17 }
  abilities: { str: 29, dex: 10, con: 21, int: 16, wis: 17, cha: 16 }
  skills:
    listen: 33
    spot: 33
    search: 31
    bluff: 31
    gather-information: 31
    survival: 31
    concentration: 33
    intimidate: 33
    sense-motive: 31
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
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
    - { stat: dr.magic, value: 10 }
    - { stat: sr, value: 24 }
  spellLike:
    - grants:
        - { spell: speak-with-animals, casterLevel: 11, dc: 14 }
        - { spell: endure-elements, perDay: 3, casterLevel: 11, dc: 14, note: 80-ft radius }
        - { spell: suggestion, perDay: 1, casterLevel: 11, dc: 16 }
        - { spell: control-winds, perDay: 1, casterLevel: 11, dc: 18 }
  casts:
    - class: sorcerer
      level: 11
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
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description:
      A 100-ft line that deals 8d6 fire damage (Reflex DC 27 half), or a 50-ft cone of gas that puts creatures of
      any Hit Dice to sleep for 1d6+8 rounds (Will DC 27 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Fire
        intent: harm
        area: { shape: line, size: 100 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 22 + @con }
        effects: [{ kind: damage, amount: 8d6, type: fire }]
      - name: Sleep gas
        intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, sleep]
        save: { type: will, result: negates, dc: 22 + @con }
        effects: [{ kind: lasting, conditions: [asleep], length: 1d6 + 8, unit: round }]
  - slug: frightful-presence
    note:
      Within 240 ft; DC 25. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 240, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 22 + @cha }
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
      (Reflex DC 27 negates), and take 2d8+13 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 22 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 2d8 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
  - keen-senses
  - blindsense
