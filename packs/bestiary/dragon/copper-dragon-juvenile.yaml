name: Copper Dragon, Juvenile
type: npc
slug: copper-dragon-juvenile
icon: double-dragon
description: "A prankster of the hills, which spares whoever tells it a new joke and mires the rest in mud. This one is
  26 to 50 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those of
  the Chaos, Earth and Trickery domains. It flies with poor maneuverability."
printed:
  cr: 9
  size: medium
  creatureType: dragon
  subtypes: [earth]
  alignment: cg
  languages: Draconic
  hitDice: [{ count: 14, die: 12 }]
  hp: 119
  initiative: 0
  speed: { land: 40, fly: 150 }
  space: 5
  ac: { total: 23, touch: 10, flatFooted: 23, parts: [{ value: 13, source: natural }] }
  bab: 14
  grapple: 17
  attack: [{ name: bite, bonus: [17], dice: 1d8, flat: 3 }]
  fullAttack:
    - - { name: bite, bonus: [17], dice: 1d8, flat: 3 }
      - { name: claw, count: 2, bonus: [12], dice: 1d6, flat: 1 }
      - { name: wing, count: 2, bonus: [12], dice: 1d4, flat: 1 }
  saves: { fort: 11, ref: 9, will: 11 }
  abilities: { str: 17, dex: 10, con: 15, int: 14, wis: 15, cha: 14 }
  skills:
    listen: 21
    spot: 21
    search: 19
    bluff: 19
    hide: 17
    concentration: 19
    intimidate: 21
    sense-motive: 19
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.acid }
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
      A 60-ft line that deals 8d4 acid damage (Reflex DC 19 half), or a 30-ft cone of gas that [slows](slug:slow)
      creatures for 1d6+4 rounds (Fortitude DC 19 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Acid
        intent: harm
        area: { shape: line, size: 60 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 17 + @con }
        effects: [{ kind: damage, amount: 8d4, type: acid }]
      - name: Slow gas
        intent: harm
        area: { shape: cone, size: 30 }
        traits: [breath, binding]
        save: { type: fort, result: negates, dc: 17 + @con }
        effects:
          - kind: lasting
            modifiers:
              - { stat: attack, value: -1 }
              - { stat: ac, value: -1 }
              - { stat: ref, value: -1 }
              - { stat: halfSpeed }
            length: 1d6 + 4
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
