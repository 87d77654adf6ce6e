name: Gold Dragon, Very Young
type: npc
slug: gold-dragon-very-young
icon: dragon-orb
description: A whiskered, sage dragon that parleys first, and then fights with spells as much as with fire. This one is
  6 to 15 years old. Its feats and skills are one choice of many. Its reach is 5 ft (10 ft with bite). It flies with
  poor maneuverability.
printed:
  cr: 7
  size: large
  creatureType: dragon
  subtypes: [fire]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 11, die: 12 }]
  hp: 104
  initiative: 0
  speed: { land: 60, fly: 200, swim: 60 }
  space: 10
  ac: { total: 19, touch: 9, flatFooted: 19, parts: [{ value: 10, source: natural }] }
  bab: 11
  grapple: 20
  attack: [{ name: bite, bonus: [15], dice: 2d6, flat: 5 }]
  fullAttack:
    - - { name: bite, bonus: [15], dice: 2d6, flat: 5 }
      - { name: claw, count: 2, bonus: [10], dice: 1d8, flat: 2 }
      - { name: wing, count: 2, bonus: [10], dice: 1d6, flat: 2 }
      - { name: tail slap, bonus: [10], dice: 1d8, flat: 7 }
  saves: { fort: 10, ref: 7, will: 10 }
  abilities: { str: 21, dex: 10, con: 17, int: 16, wis: 17, cha: 16 }
  skills:
    listen: 19
    spot: 19
    search: 17
    disguise: 17
    heal: 17
    concentration: 17
    intimidate: 17
    sense-motive: 17
    diplomacy: 19
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack]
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
      A 40-ft cone that deals 4d10 fire damage (Reflex DC 18 half), or a 40-ft cone of gas that deals 2 Strength
      damage (Fortitude DC 18 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Fire
        intent: harm
        area: { shape: cone, size: 40 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 15 + @con }
        effects: [{ kind: damage, amount: 4d10, type: fire }]
      - name: Weakening gas
        intent: harm
        area: { shape: cone, size: 40 }
        traits: [breath]
        save: { type: fort, result: negates, dc: 15 + @con }
        effects: [{ kind: ability, ability: str, amount: 2 }]
  - slug: alternate-form
    note: Any animal or humanoid of up to Medium size, three times a day.
    uses: 3
    actions: [{ cost: { by: uses }, range: personal }]
  - keen-senses
  - breathes-water
  - blindsense
