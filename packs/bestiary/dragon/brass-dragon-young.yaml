name: Brass Dragon, Young
type: npc
slug: brass-dragon-young
icon: dragon-head
description: "A talkative desert dragon, which would sooner put a guest to sleep than let the conversation end. This one
  is 16 to 25 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those
  of the Chaos and Knowledge domains. It flies with poor maneuverability."
printed:
  cr: 6
  size: medium
  creatureType: dragon
  subtypes: [fire]
  alignment: cg
  languages: Draconic
  hitDice: [{ count: 10, die: 12 }]
  hp: 85
  initiative: 0
  speed: { land: 60, fly: 200, burrow: 30 }
  space: 5
  ac: { total: 19, touch: 10, flatFooted: 19, parts: [{ value: 9, source: natural }] }
  bab: 10
  grapple: 12
  attack: [{ name: bite, bonus: [12], dice: 1d8, flat: 2 }]
  fullAttack:
    - - { name: bite, bonus: [12], dice: 1d8, flat: 2 }
      - { name: claw, count: 2, bonus: [7], dice: 1d6, flat: 1 }
      - { name: wing, count: 2, bonus: [7], dice: 1d4, flat: 1 }
  saves: { fort: 9, ref: 7, will: 8 }
  abilities: { str: 15, dex: 10, con: 15, int: 12, wis: 13, cha: 12 }
  skills:
    listen: 16
    spot: 16
    search: 14
    bluff: 14
    gather-information: 14
    survival: 14
    concentration: 15
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
  spellLike: [{ grants: [{ spell: speak-with-animals, casterLevel: 3, dc: 12 }] }]
  casts:
    - class: sorcerer
      level: 1
      spells: [detect-magic, read-magic, mage-hand, ghost-sound, mage-armor, shield]
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description:
      A 60-ft line that deals 3d6 fire damage (Reflex DC 17 half), or a 30-ft cone of gas that puts creatures of
      any Hit Dice to sleep for 1d6+3 rounds (Will DC 17 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Fire
        intent: harm
        area: { shape: line, size: 60 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 15 + @con }
        effects: [{ kind: damage, amount: 3d6, type: fire }]
      - name: Sleep gas
        intent: harm
        area: { shape: cone, size: 30 }
        traits: [breath, sleep]
        save: { type: will, result: negates, dc: 15 + @con }
        effects: [{ kind: lasting, conditions: [asleep], length: 1d6 + 3, unit: round }]
  - keen-senses
  - blindsense
