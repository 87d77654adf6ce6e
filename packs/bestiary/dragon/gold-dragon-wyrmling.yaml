name: Gold Dragon, Wyrmling
type: npc
slug: gold-dragon-wyrmling
icon: dragon-orb
description: A whiskered, sage dragon that parleys first, and then fights with spells as much as with fire. This one is
  up to 5 years old. Its feats and skills are one choice of many. It flies with poor maneuverability.
printed:
  cr: 5
  size: medium
  creatureType: dragon
  subtypes: [fire]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 8, die: 12 }]
  hp: 68
  initiative: 0
  speed: { land: 60, fly: 200, swim: 60 }
  space: 5
  ac: { total: 17, touch: 10, flatFooted: 17, parts: [{ value: 7, source: natural }] }
  bab: 8
  grapple: 11
  attack: [{ name: bite, bonus: [11], dice: 1d8, flat: 3 }]
  fullAttack:
    - - { name: bite, bonus: [11], dice: 1d8, flat: 3 }
      - { name: claw, count: 2, bonus: [6], dice: 1d6, flat: 1 }
      - { name: wing, count: 2, bonus: [6], dice: 1d4, flat: 1 }
  saves: { fort: 8, ref: 6, will: 8 }
  abilities: { str: 17, dex: 10, con: 15, int: 14, wis: 15, cha: 14 }
  skills:
    listen: 15
    spot: 15
    search: 13
    disguise: 13
    heal: 13
    concentration: 13
    intimidate: 13
    sense-motive: 13
  feats: [Flyby Attack, Blind-Fight, Alertness]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description:
      A 30-ft cone that deals 2d10 fire damage (Reflex DC 16 half), or a 30-ft cone of gas that deals 1 Strength
      damage (Fortitude DC 16 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Fire
        intent: harm
        area: { shape: cone, size: 30 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 14 + @con }
        effects: [{ kind: damage, amount: 2d10, type: fire }]
      - name: Weakening gas
        intent: harm
        area: { shape: cone, size: 30 }
        traits: [breath]
        save: { type: fort, result: negates, dc: 14 + @con }
        effects: [{ kind: ability, ability: str, amount: 1 }]
  - slug: alternate-form
    note: Any animal or humanoid of up to Medium size, three times a day.
    uses: 3
    actions: [{ cost: { by: uses }, range: personal }]
  - keen-senses
  - breathes-water
  - blindsense
