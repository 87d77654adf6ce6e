name: Silver Dragon, Young
type: npc
slug: silver-dragon-young
icon: dragon-shield
description: "A gentle dragon of peaks and clouds, which fights only real evil, from the cover of fog. This one is 16 to
  25 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those of the
  Air, Good, Law and Sun domains. It flies with poor maneuverability."
printed:
  cr: 7
  size: medium
  creatureType: dragon
  subtypes: [cold]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 13, die: 12 }]
  hp: 110
  initiative: 0
  speed: { land: 40, fly: 150 }
  space: 5
  ac: { total: 22, touch: 10, flatFooted: 22, parts: [{ value: 12, source: natural }] }
  bab: 13
  grapple: 16
  attack: [{ name: bite, bonus: [16], dice: 1d8, flat: 3 }]
  fullAttack:
    - - { name: bite, bonus: [16], dice: 1d8, flat: 3 }
      - { name: claw, count: 2, bonus: [11], dice: 1d6, flat: 1 }
      - { name: wing, count: 2, bonus: [11], dice: 1d4, flat: 1 }
  saves: { fort: 10, ref: 8, will: 11 }
  abilities: { str: 17, dex: 10, con: 15, int: 16, wis: 17, cha: 16 }
  skills:
    listen: 21
    spot: 21
    search: 19
    bluff: 19
    disguise: 19
    concentration: 18
    intimidate: 21
    sense-motive: 19
    diplomacy: 23
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.acid }
    - { stat: immune.cold }
    - { stat: vulnerable.fire }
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
    description: A 30-ft cone that deals 6d8 cold damage (Reflex DC 18 half), or a 30-ft cone of gas that paralyzes for
      1d6+3 rounds (Fortitude DC 18 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Cold
        intent: harm
        area: { shape: cone, size: 30 }
        traits: [breath, cold]
        save: { type: ref, result: half, dc: 16 + @con }
        effects: [{ kind: damage, amount: 6d8, type: cold }]
      - name: Paralyzing gas
        intent: harm
        area: { shape: cone, size: 30 }
        traits: [breath, paralysis]
        save: { type: fort, result: negates, dc: 16 + @con }
        effects: [{ kind: lasting, conditions: [paralyzed], length: 1d6 + 3, unit: round }]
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
