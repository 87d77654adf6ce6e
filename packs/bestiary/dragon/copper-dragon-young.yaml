name: Copper Dragon, Young
type: npc
slug: copper-dragon-young
icon: double-dragon
description: "A prankster of the hills, which spares whoever tells it a new joke and mires the rest in mud. This one is
  16 to 25 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those of
  the Chaos, Earth and Trickery domains. It flies with poor maneuverability."
printed:
  cr: 7
  size: medium
  creatureType: dragon
  subtypes: [earth]
  alignment: cg
  languages: Draconic
  hitDice: [{ count: 11, die: 12 }]
  hp: 93
  initiative: 0
  speed: { land: 40, fly: 150 }
  space: 5
  ac: { total: 20, touch: 10, flatFooted: 20, parts: [{ value: 10, source: natural }] }
  bab: 11
  grapple: 13
  attack: [{ name: bite, bonus: [13], dice: 1d8, flat: 2 }]
  fullAttack:
    - - { name: bite, bonus: [13], dice: 1d8, flat: 2 }
      - { name: claw, count: 2, bonus: [8], dice: 1d6, flat: 1 }
      - { name: wing, count: 2, bonus: [8], dice: 1d4, flat: 1 }
  saves: { fort: 9, ref: 7, will: 9 }
  abilities: { str: 15, dex: 10, con: 15, int: 14, wis: 15, cha: 14 }
  skills:
    listen: 18
    spot: 18
    search: 16
    bluff: 16
    hide: 14
    concentration: 16
    intimidate: 18
    sense-motive: 16
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.acid }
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
      A 60-ft line that deals 6d4 acid damage (Reflex DC 17 half), or a 30-ft cone of gas that [slows](slug:slow)
      creatures for 1d6+3 rounds (Fortitude DC 17 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Acid
        intent: harm
        area: { shape: line, size: 60 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 15 + @con }
        effects: [{ kind: damage, amount: 6d4, type: acid }]
      - name: Slow gas
        intent: harm
        area: { shape: cone, size: 30 }
        traits: [breath, binding]
        save: { type: fort, result: negates, dc: 15 + @con }
        effects:
          - kind: lasting
            modifiers:
              - { stat: attack, value: -1 }
              - { stat: ac, value: -1 }
              - { stat: ref, value: -1 }
              - { stat: halfSpeed }
            length: 1d6 + 3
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
