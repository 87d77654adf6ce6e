name: Brass Dragon, Very Young
type: npc
slug: brass-dragon-very-young
icon: dragon-head
description: A talkative desert dragon, which would sooner put a guest to sleep than let the conversation end. This one
  is 6 to 15 years old. Its feats and skills are one choice of many. It flies with average maneuverability.
printed:
  cr: 4
  size: small
  creatureType: dragon
  subtypes: [fire]
  alignment: cg
  languages: Draconic
  hitDice: [{ count: 7, die: 12 }]
  hp: 52
  initiative: 0
  speed: { land: 60, fly: 150, burrow: 30 }
  space: 5
  ac: { total: 17, touch: 11, flatFooted: 17, parts: [{ value: 6, source: natural }] }
  bab: 7
  grapple: 4
  attack: [{ name: bite, bonus: [9], dice: 1d6, flat: 1 }]
  fullAttack:
    - [{ name: bite, bonus: [9], dice: 1d6, flat: 1 }, { name: claw, count: 2, bonus: [4], dice: 1d4 }]
  saves: { fort: 6, ref: 5, will: 5 }
  abilities: { str: 13, dex: 10, con: 13, int: 10, wis: 11, cha: 10 }
  skills: { listen: 12, spot: 12, search: 10, bluff: 10, gather-information: 10, survival: 10 }
  feats: [Flyby Attack, Blind-Fight, Alertness]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
  spellLike: [{ grants: [{ spell: speak-with-animals, casterLevel: 2, dc: 11 }] }]
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description:
      A 40-ft line that deals 2d6 fire damage (Reflex DC 14 half), or a 20-ft cone of gas that puts creatures of
      any Hit Dice to sleep for 1d6+2 rounds (Will DC 14 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Fire
        intent: harm
        area: { shape: line, size: 40 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 13 + @con }
        effects: [{ kind: damage, amount: 2d6, type: fire }]
      - name: Sleep gas
        intent: harm
        area: { shape: cone, size: 20 }
        traits: [breath, sleep]
        save: { type: will, result: negates, dc: 13 + @con }
        effects: [{ kind: lasting, conditions: [asleep], length: 1d6 + 2, unit: round }]
  - keen-senses
  - blindsense
