name: Copper Dragon, Very Young
type: npc
slug: copper-dragon-very-young
icon: double-dragon
description: A prankster of the hills, which spares whoever tells it a new joke and mires the rest in mud. This one is 6
  to 15 years old. Its feats and skills are one choice of many. It flies with average maneuverability.
printed:
  cr: 5
  size: small
  creatureType: dragon
  subtypes: [earth]
  alignment: cg
  languages: Draconic
  hitDice: [{ count: 8, die: 12 }]
  hp: 60
  initiative: 0
  speed: { land: 40, fly: 100 }
  space: 5
  ac: { total: 18, touch: 11, flatFooted: 18, parts: [{ value: 7, source: natural }] }
  bab: 8
  grapple: 5
  attack: [{ name: bite, bonus: [10], dice: 1d6, flat: 1 }]
  fullAttack:
    - [{ name: bite, bonus: [10], dice: 1d6, flat: 1 }, { name: claw, count: 2, bonus: [5], dice: 1d4 }]
  saves: { fort: 7, ref: 6, will: 7 }
  abilities: { str: 13, dex: 10, con: 13, int: 12, wis: 13, cha: 12 }
  skills: { listen: 14, spot: 14, search: 12, bluff: 12, hide: 15, concentration: 12, intimidate: 14 }
  feats: [Flyby Attack, Blind-Fight, Alertness]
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
      A 40-ft line that deals 4d4 acid damage (Reflex DC 15 half), or a 20-ft cone of gas that [slows](slug:slow)
      creatures for 1d6+2 rounds (Fortitude DC 15 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Acid
        intent: harm
        area: { shape: line, size: 40 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 14 + @con }
        effects: [{ kind: damage, amount: 4d4, type: acid }]
      - name: Slow gas
        intent: harm
        area: { shape: cone, size: 20 }
        traits: [breath, binding]
        save: { type: fort, result: negates, dc: 14 + @con }
        effects:
          - kind: lasting
            modifiers:
              - { stat: attack, value: -1 }
              - { stat: ac, value: -1 }
              - { stat: ref, value: -1 }
              - { stat: halfSpeed }
            length: 1d6 + 2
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
