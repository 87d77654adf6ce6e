name: Brass Dragon, Ancient
type: npc
slug: brass-dragon-ancient
icon: dragon-head
description: "A talkative desert dragon, which would sooner put a guest to sleep than let the conversation end. This one
  is 801 to 1,000 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and
  those of the Chaos and Knowledge domains. Its reach is 10 ft (15 ft with bite). It flies with poor maneuverability."
printed:
  cr: 20
  size: huge
  creatureType: dragon
  subtypes: [fire]
  alignment: cg
  languages: Draconic
  hitDice: [{ count: 31, die: 12 }]
  hp: 387
  initiative: 0
  speed: { land: 60, fly: 200, burrow: 30 }
  space: 15
  ac: { total: 38, touch: 8, flatFooted: 38, parts: [{ value: 30, source: natural }] }
  bab: 31
  grapple: 50
  attack: [{ name: bite, bonus: [40], dice: 2d8, flat: 11 }]
  fullAttack:
    - - { name: bite, bonus: [40], dice: 2d8, flat: 11 }
      - { name: claw, count: 2, bonus: [35], dice: 2d6, flat: 5 }
      - { name: wing, count: 2, bonus: [35], dice: 1d8, flat: 5 }
      - { name: tail slap, bonus: [35], dice: 2d6, flat: 16 }
  saves: { fort: 23, ref: 17, will: 21 }
  abilities: { str: 33, dex: 10, con: 23, int: 18, wis: 19, cha: 18 }
  skills:
    listen: 40
    spot: 40
    search: 38
    bluff: 38
    gather-information: 38
    survival: 38
    concentration: 40
    intimidate: 40
    sense-motive: 38
    diplomacy: 42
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
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
    - { stat: dr.magic, value: 15 }
    - { stat: sr, value: 27 }
  spellLike:
    - grants:
        - { spell: speak-with-animals, casterLevel: 15, dc: 15 }
        - { spell: endure-elements, perDay: 3, casterLevel: 15, dc: 15, note: 100-ft radius }
        - { spell: suggestion, perDay: 1, casterLevel: 15, dc: 17 }
        - { spell: control-winds, perDay: 1, casterLevel: 15, dc: 19 }
        - { spell: control-weather, perDay: 1, casterLevel: 15, dc: 21 }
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
    description:
      A 100-ft line that deals 10d6 fire damage (Reflex DC 31 half), or a 50-ft cone of gas that puts creatures
      of any Hit Dice to sleep for 1d6+10 rounds (Will DC 31 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Fire
        intent: harm
        area: { shape: line, size: 100 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 25 + @con }
        effects: [{ kind: damage, amount: 10d6, type: fire }]
      - name: Sleep gas
        intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, sleep]
        save: { type: will, result: negates, dc: 25 + @con }
        effects: [{ kind: lasting, conditions: [asleep], length: 1d6 + 10, unit: round }]
  - slug: frightful-presence
    note:
      Within 300 ft; DC 29. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 300, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 25 + @cha }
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
      (Reflex DC 31 negates), and take 2d8+16 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 25 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 2d8 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
  - keen-senses
  - blindsense
