name: Brass Dragon, Young Adult
type: npc
slug: brass-dragon-young-adult
icon: dragon-head
description: "A talkative desert dragon, which would sooner put a guest to sleep than let the conversation end. This one
  is 51 to 100 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and
  those of the Chaos and Knowledge domains. Its reach is 5 ft (10 ft with bite). It flies with poor maneuverability."
printed:
  cr: 10
  size: large
  creatureType: dragon
  subtypes: [fire]
  alignment: cg
  languages: Draconic
  hitDice: [{ count: 16, die: 12 }]
  hp: 152
  initiative: 0
  speed: { land: 60, fly: 200, burrow: 30 }
  space: 10
  ac: { total: 24, touch: 9, flatFooted: 24, parts: [{ value: 15, source: natural }] }
  bab: 16
  grapple: 24
  attack: [{ name: bite, bonus: [19], dice: 2d6, flat: 4 }]
  fullAttack:
    - - { name: bite, bonus: [19], dice: 2d6, flat: 4 }
      - { name: claw, count: 2, bonus: [14], dice: 1d8, flat: 2 }
      - { name: wing, count: 2, bonus: [14], dice: 1d6, flat: 2 }
      - { name: tail slap, bonus: [14], dice: 1d8, flat: 6 }
  saves: { fort: 13, ref: 10, will: 12 }
  abilities: { str: 19, dex: 10, con: 17, int: 14, wis: 15, cha: 14 }
  skills:
    listen: 23
    spot: 23
    search: 21
    bluff: 21
    gather-information: 21
    survival: 21
    concentration: 22
    intimidate: 23
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
    - { stat: dr.magic, value: 5 }
    - { stat: sr, value: 18 }
  spellLike:
    - grants:
        - { spell: speak-with-animals, casterLevel: 5, dc: 13 }
        - { spell: endure-elements, perDay: 3, casterLevel: 5, dc: 13, note: 50-ft radius }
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
    description:
      A 80-ft line that deals 5d6 fire damage (Reflex DC 21 half), or a 40-ft cone of gas that puts creatures of
      any Hit Dice to sleep for 1d6+5 rounds (Will DC 21 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Fire
        intent: harm
        area: { shape: line, size: 80 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 18 + @con }
        effects: [{ kind: damage, amount: 5d6, type: fire }]
      - name: Sleep gas
        intent: harm
        area: { shape: cone, size: 40 }
        traits: [breath, sleep]
        save: { type: will, result: negates, dc: 18 + @con }
        effects: [{ kind: lasting, conditions: [asleep], length: 1d6 + 5, unit: round }]
  - slug: frightful-presence
    note:
      Within 150 ft; DC 20. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 150, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 18 + @cha }
        effects:
          - { kind: lasting, conditions: [panicked], length: 4d6, unit: round, maxHd: 4 }
          - { kind: lasting, conditions: [shaken], length: 4d6, unit: round, minHd: 5, maxHd: "@level - 1" }
  - keen-senses
  - blindsense
