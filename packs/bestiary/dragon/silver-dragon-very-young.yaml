name: Silver Dragon, Very Young
type: npc
slug: silver-dragon-very-young
icon: dragon-shield
description: A gentle dragon of peaks and clouds, which fights only real evil, from the cover of fog. This one is 6 to
  15 years old. Its feats and skills are one choice of many. It flies with poor maneuverability.
printed:
  cr: 5
  size: medium
  creatureType: dragon
  subtypes: [cold]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 10, die: 12 }]
  hp: 85
  initiative: 0
  speed: { land: 40, fly: 150 }
  space: 5
  ac: { total: 19, touch: 10, flatFooted: 19, parts: [{ value: 9, source: natural }] }
  bab: 10
  grapple: 12
  attack: [{ name: bite, bonus: [12], dice: 1d8, flat: 2 }]
  fullAttack:
    - - { name: bite, bonus: [12], dice: 1d8, flat: 2 }
      - { name: claw, count: 2, bonus: [7], dice: 1d6, flat: 1 }
      - { name: wing, count: 2, bonus: [7], dice: 1d4, flat: 1 }
  saves: { fort: 9, ref: 7, will: 9 }
  abilities: { str: 15, dex: 10, con: 15, int: 14, wis: 15, cha: 14 }
  skills:
    listen: 17
    spot: 17
    search: 15
    bluff: 15
    disguise: 15
    concentration: 15
    intimidate: 17
    sense-motive: 15
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.acid }
    - { stat: immune.cold }
    - { stat: vulnerable.fire }
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 30-ft cone that deals 4d8 cold damage (Reflex DC 17 half), or a 30-ft cone of gas that paralyzes for
      1d6+2 rounds (Fortitude DC 17 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Cold
        intent: harm
        area: { shape: cone, size: 30 }
        traits: [breath, cold]
        save: { type: ref, result: half, dc: 15 + @con }
        effects: [{ kind: damage, amount: 4d8, type: cold }]
      - name: Paralyzing gas
        intent: harm
        area: { shape: cone, size: 30 }
        traits: [breath, paralysis]
        save: { type: fort, result: negates, dc: 15 + @con }
        effects: [{ kind: lasting, conditions: [paralyzed], length: 1d6 + 2, unit: round }]
  - name: Cloudwalking
    type: feat
    slug: cloudwalking
    icon: fluffy-cloud
    kind: special
    description: It can walk on cloud or fog as if on solid ground.
  - slug: alternate-form
    note: Any animal or humanoid of up to Medium size, three times a day.
    uses: 3
    actions: [{ cost: { by: uses }, range: personal }]
  - keen-senses
  - blindsense
