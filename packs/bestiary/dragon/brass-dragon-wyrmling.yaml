name: Brass Dragon, Wyrmling
type: npc
slug: brass-dragon-wyrmling
icon: dragon-head
description: A talkative desert dragon, which would sooner put a guest to sleep than let the conversation end. This one
  is up to 5 years old. Its feats and skills are one choice of many. Its reach is 0 ft (5 ft with bite). It flies with
  average maneuverability.
printed:
  cr: 3
  size: tiny
  creatureType: dragon
  subtypes: [fire]
  alignment: cg
  languages: Draconic
  hitDice: [{ count: 4, die: 12 }]
  hp: 30
  initiative: 0
  speed: { land: 60, fly: 150, burrow: 30 }
  space: 2.5
  ac: { total: 15, touch: 12, flatFooted: 15, parts: [{ value: 3, source: natural }] }
  bab: 4
  grapple: -4
  attack: [{ name: bite, bonus: [6], dice: 1d4 }]
  fullAttack: [[{ name: bite, bonus: [6], dice: 1d4 }, { name: claw, count: 2, bonus: [1], dice: 1d3 }]]
  saves: { fort: 5, ref: 4, will: 4 }
  abilities: { str: 11, dex: 10, con: 13, int: 10, wis: 11, cha: 10 }
  skills: { listen: 7, spot: 7, search: 7, bluff: 7, gather-information: 7, survival: 7 }
  feats: [Flyby Attack, Blind-Fight]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
  spellLike: [{ grants: [{ spell: speak-with-animals, casterLevel: 1, dc: 11 }] }]
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description:
      A 30-ft line that deals 1d6 fire damage (Reflex DC 13 half), or a 15-ft cone of gas that puts creatures of
      any Hit Dice to sleep for 1d6+1 rounds (Will DC 13 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Fire
        intent: harm
        area: { shape: line, size: 30 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 12 + @con }
        effects: [{ kind: damage, amount: 1d6, type: fire }]
      - name: Sleep gas
        intent: harm
        area: { shape: cone, size: 15 }
        traits: [breath, sleep]
        save: { type: will, result: negates, dc: 12 + @con }
        effects: [{ kind: lasting, conditions: [asleep], length: 1d6 + 1, unit: round }]
  - keen-senses
  - blindsense
