name: Brass Dragon, Juvenile
type: npc
slug: brass-dragon-juvenile
icon: dragon-head
description: "A talkative desert dragon, which would sooner put a guest to sleep than let the conversation end. This one
  is 26 to 50 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those
  of the Chaos and Knowledge domains. It flies with poor maneuverability."
printed:
  cr: 8
  size: medium
  creatureType: dragon
  subtypes: [fire]
  alignment: cg
  languages: Draconic
  hitDice: [{ count: 13, die: 12 }]
  hp: 110
  initiative: 0
  speed: { land: 60, fly: 200, burrow: 30 }
  space: 5
  ac: { total: 22, touch: 10, flatFooted: 22, parts: [{ value: 12, source: natural }] }
  bab: 13
  grapple: 16
  attack: [{ name: bite, bonus: [16], dice: 1d8, flat: 3 }]
  fullAttack:
    - - { name: bite, bonus: [16], dice: 1d8, flat: 3 }
      - { name: claw, count: 2, bonus: [11], dice: 1d6, flat: 1 }
      - { name: wing, count: 2, bonus: [11], dice: 1d4, flat: 1 }
  saves: { fort: 10, ref: 8, will: 9 }
  abilities: { str: 17, dex: 10, con: 15, int: 12, wis: 13, cha: 12 }
  skills:
    listen: 19
    spot: 19
    search: 17
    bluff: 17
    gather-information: 17
    survival: 17
    concentration: 18
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
  spellLike:
    - grants:
        - { spell: speak-with-animals, casterLevel: 4, dc: 12 }
        - { spell: endure-elements, perDay: 3, casterLevel: 4, dc: 12, note: 40-ft radius }
  casts:
    - class: sorcerer
      level: 3
      spells: [detect-magic, read-magic, mage-hand, ghost-sound, mage-armor, shield, magic-missile]
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description:
      A 60-ft line that deals 4d6 fire damage (Reflex DC 18 half), or a 30-ft cone of gas that puts creatures of
      any Hit Dice to sleep for 1d6+4 rounds (Will DC 18 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Fire
        intent: harm
        area: { shape: line, size: 60 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 16 + @con }
        effects: [{ kind: damage, amount: 4d6, type: fire }]
      - name: Sleep gas
        intent: harm
        area: { shape: cone, size: 30 }
        traits: [breath, sleep]
        save: { type: will, result: negates, dc: 16 + @con }
        effects: [{ kind: lasting, conditions: [asleep], length: 1d6 + 4, unit: round }]
  - keen-senses
  - blindsense
