name: Brass Dragon, Adult
type: npc
slug: brass-dragon-adult
icon: dragon-head
description: "A talkative desert dragon, which would sooner put a guest to sleep than let the conversation end. This one
  is 101 to 200 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and
  those of the Chaos and Knowledge domains. Its reach is 5 ft (10 ft with bite). It flies with poor maneuverability."
printed:
  cr: 12
  size: large
  creatureType: dragon
  subtypes: [fire]
  alignment: cg
  languages: Draconic
  hitDice: [{ count: 19, die: 12 }]
  hp: 199
  initiative: 0
  speed: { land: 60, fly: 200, burrow: 30 }
  space: 10
  ac: { total: 27, touch: 9, flatFooted: 27, parts: [{ value: 18, source: natural }] }
  bab: 19
  grapple: 29
  attack: [{ name: bite, bonus: [24], dice: 2d6, flat: 6 }]
  fullAttack:
    - - { name: bite, bonus: [24], dice: 2d6, flat: 6 }
      - { name: claw, count: 2, bonus: [19], dice: 1d8, flat: 3 }
      - { name: wing, count: 2, bonus: [19], dice: 1d6, flat: 3 }
      - { name: tail slap, bonus: [19], dice: 1d8, flat: 9 }
  saves: { fort: 15, ref: 11, will: 13 }
  abilities: { str: 23, dex: 10, con: 19, int: 14, wis: 15, cha: 14 }
  skills:
    listen: 26
    spot: 26
    search: 24
    bluff: 24
    gather-information: 24
    survival: 24
    concentration: 26
    intimidate: 26
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave, Wingover]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
    - { stat: dr.magic, value: 5 }
    - { stat: sr, value: 20 }
  spellLike:
    - grants:
        - { spell: speak-with-animals, casterLevel: 7, dc: 13 }
        - { spell: endure-elements, perDay: 3, casterLevel: 7, dc: 13, note: 60-ft radius }
        - { spell: suggestion, perDay: 1, casterLevel: 7, dc: 15 }
  casts:
    - class: sorcerer
      level: 7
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
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description:
      A 80-ft line that deals 6d6 fire damage (Reflex DC 23 half), or a 40-ft cone of gas that puts creatures of
      any Hit Dice to sleep for 1d6+6 rounds (Will DC 23 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Fire
        intent: harm
        area: { shape: line, size: 80 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 19 + @con }
        effects: [{ kind: damage, amount: 6d6, type: fire }]
      - name: Sleep gas
        intent: harm
        area: { shape: cone, size: 40 }
        traits: [breath, sleep]
        save: { type: will, result: negates, dc: 19 + @con }
        effects: [{ kind: lasting, conditions: [asleep], length: 1d6 + 6, unit: round }]
  - slug: frightful-presence
    note:
      Within 180 ft; DC 21. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 180, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 19 + @cha }
        effects:
          - { kind: lasting, conditions: [panicked], length: 4d6, unit: round, maxHd: 4 }
          - { kind: lasting, conditions: [shaken], length: 4d6, unit: round, minHd: 5, maxHd: "@level - 1" }
  - keen-senses
  - blindsense
