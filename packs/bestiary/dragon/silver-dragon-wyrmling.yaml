name: Silver Dragon, Wyrmling
type: npc
slug: silver-dragon-wyrmling
icon: dragon-shield
description: A gentle dragon of peaks and clouds, which fights only real evil, from the cover of fog. This one is up to
  5 years old. Its feats and skills are one choice of many. It flies with average maneuverability.
printed:
  cr: 4
  size: small
  creatureType: dragon
  subtypes: [cold]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 7, die: 12 }]
  hp: 52
  initiative: 0
  speed: { land: 40, fly: 100 }
  space: 5
  ac: { total: 17, touch: 11, flatFooted: 17, parts: [{ value: 6, source: natural }] }
  bab: 7
  grapple: 4
  attack: [{ name: bite, bonus: [9], dice: 1d6, flat: 1 }]
  fullAttack:
    - [{ name: bite, bonus: [9], dice: 1d6, flat: 1 }, { name: claw, count: 2, bonus: [4], dice: 1d4 }]
  saves: { fort: 6, ref: 5, will: 7 }
  abilities: { str: 13, dex: 10, con: 13, int: 14, wis: 15, cha: 14 }
  skills:
    listen: 14
    spot: 14
    search: 12
    bluff: 12
    disguise: 12
    concentration: 11
    intimidate: 14
    sense-motive: 12
  feats: [Flyby Attack, Blind-Fight, Alertness]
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
    description: A 20-ft cone that deals 2d8 cold damage (Reflex DC 14 half), or a 20-ft cone of gas that paralyzes for
      1d6+1 rounds (Fortitude DC 14 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Cold
        intent: harm
        area: { shape: cone, size: 20 }
        traits: [breath, cold]
        save: { type: ref, result: half, dc: 13 + @con }
        effects: [{ kind: damage, amount: 2d8, type: cold }]
      - name: Paralyzing gas
        intent: harm
        area: { shape: cone, size: 20 }
        traits: [breath, paralysis]
        save: { type: fort, result: negates, dc: 13 + @con }
        effects: [{ kind: lasting, conditions: [paralyzed], length: 1d6 + 1, unit: round }]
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
