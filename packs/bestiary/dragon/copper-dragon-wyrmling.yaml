name: Copper Dragon, Wyrmling
type: npc
slug: copper-dragon-wyrmling
icon: double-dragon
description: A prankster of the hills, which spares whoever tells it a new joke and mires the rest in mud. This one is
  up to 5 years old. Its feats and skills are one choice of many. Its reach is 0 ft (5 ft with bite). It flies with
  average maneuverability.
printed:
  cr: 3
  size: tiny
  creatureType: dragon
  subtypes: [earth]
  alignment: cg
  languages: Draconic
  hitDice: [{ count: 5, die: 12 }]
  hp: 37
  initiative: 0
  speed: { land: 40, fly: 100 }
  space: 2.5
  ac: { total: 16, touch: 12, flatFooted: 16, parts: [{ value: 4, source: natural }] }
  bab: 5
  grapple: -3
  attack: [{ name: bite, bonus: [7], dice: 1d4 }]
  fullAttack: [[{ name: bite, bonus: [7], dice: 1d4 }, { name: claw, count: 2, bonus: [2], dice: 1d3 }]]
  saves: { fort: 5, ref: 4, will: 5 }
  abilities: { str: 11, dex: 10, con: 13, int: 12, wis: 13, cha: 12 }
  skills: { listen: 9, spot: 9, search: 9, bluff: 9, hide: 16, concentration: 9, intimidate: 11 }
  feats: [Flyby Attack, Blind-Fight]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.acid }
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description:
      A 30-ft line that deals 2d4 acid damage (Reflex DC 13 half), or a 15-ft cone of gas that [slows](slug:slow)
      creatures for 1d6+1 rounds (Fortitude DC 13 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Acid
        intent: harm
        area: { shape: line, size: 30 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 12 + @con }
        effects: [{ kind: damage, amount: 2d4, type: acid }]
      - name: Slow gas
        intent: harm
        area: { shape: cone, size: 15 }
        traits: [breath, binding]
        save: { type: fort, result: negates, dc: 12 + @con }
        effects:
          - kind: lasting
            modifiers:
              - { stat: attack, value: -1 }
              - { stat: ac, value: -1 }
              - { stat: ref, value: -1 }
              - { stat: halfSpeed }
            length: 1d6 + 1
            unit: round
        partial: true
  - name: Stone Climbing
    type: feat
    slug: stone-climbing
    icon: gecko
    kind: special
    description: It climbs stone as if by [spider climb](slug:spider-climb).
  - keen-senses
  - blindsense
