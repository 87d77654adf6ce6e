name: Silver Dragon, Juvenile
type: npc
slug: silver-dragon-juvenile
icon: dragon-shield
description: "A gentle dragon of peaks and clouds, which fights only real evil, from the cover of fog. This one is 26 to
  50 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those of the
  Air, Good, Law and Sun domains. Its reach is 5 ft (10 ft with bite). It flies with poor maneuverability."
printed:
  cr: 10
  size: large
  creatureType: dragon
  subtypes: [cold]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 16, die: 12 }]
  hp: 152
  initiative: 0
  speed: { land: 40, fly: 150 }
  space: 10
  ac: { total: 24, touch: 9, flatFooted: 24, parts: [{ value: 15, source: natural }] }
  bab: 16
  grapple: 24
  attack: [{ name: bite, bonus: [19], dice: 2d6, flat: 4 }]
  fullAttack:
    - - { name: bite, bonus: [19], dice: 2d6, flat: 4 }
      - { name: claw, count: 2, bonus: [14], dice: 1d8, flat: 2 }
      - { name: wing, count: 2, bonus: [14], dice: 1d6, flat: 2 }
      - { name: tail slap, bonus: [14], dice: 1d8, flat: 6 }
  saves: { fort: 13, ref: 10, will: 14 }
  abilities: { str: 19, dex: 10, con: 17, int: 18, wis: 19, cha: 18 }
  skills:
    listen: 25
    spot: 25
    search: 23
    bluff: 23
    disguise: 23
    concentration: 22
    intimidate: 25
    sense-motive: 23
    diplomacy: 27
    knowledge-arcana: 23
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.acid }
    - { stat: immune.cold }
    - { stat: vulnerable.fire }
  spellLike: [{ grants: [{ spell: feather-fall, perDay: 2, casterLevel: 4, dc: 15 }] }]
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
    description: A 40-ft cone that deals 8d8 cold damage (Reflex DC 21 half), or a 40-ft cone of gas that paralyzes for
      1d6+4 rounds (Fortitude DC 21 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Cold
        intent: harm
        area: { shape: cone, size: 40 }
        traits: [breath, cold]
        save: { type: ref, result: half, dc: 18 + @con }
        effects: [{ kind: damage, amount: 8d8, type: cold }]
      - name: Paralyzing gas
        intent: harm
        area: { shape: cone, size: 40 }
        traits: [breath, paralysis]
        save: { type: fort, result: negates, dc: 18 + @con }
        effects: [{ kind: lasting, conditions: [paralyzed], length: 1d6 + 4, unit: round }]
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
