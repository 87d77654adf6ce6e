name: Silver Dragon, Young Adult
type: npc
slug: silver-dragon-young-adult
icon: dragon-shield
description: "A gentle dragon of peaks and clouds, which fights only real evil, from the cover of fog. This one is 51 to
  100 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those of the
  Air, Good, Law and Sun domains. Its reach is 5 ft (10 ft with bite). It flies with poor maneuverability."
printed:
  cr: 13
  size: large
  creatureType: dragon
  subtypes: [cold]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 19, die: 12 }]
  hp: 199
  initiative: 0
  speed: { land: 40, fly: 150 }
  space: 10
  ac: { total: 27, touch: 9, flatFooted: 27, parts: [{ value: 18, source: natural }] }
  bab: 19
  grapple: 29
  attack: [{ name: bite, bonus: [24], dice: 2d6, flat: 6 }]
  fullAttack:
    - - { name: bite, bonus: [24], dice: 2d6, flat: 6 }
      - { name: claw, count: 2, bonus: [19], dice: 1d8, flat: 3 }
      - { name: wing, count: 2, bonus: [19], dice: 1d6, flat: 3 }
      - { name: tail slap, bonus: [19], dice: 1d8, flat: 9 }
  saves: { fort: 15, ref: 11, will: 15 }
  abilities: { str: 23, dex: 10, con: 19, int: 18, wis: 19, cha: 18 }
  skills:
    listen: 28
    spot: 28
    search: 26
    bluff: 26
    disguise: 26
    concentration: 26
    intimidate: 28
    sense-motive: 26
    diplomacy: 30
    knowledge-arcana: 26
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave, Wingover]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.acid }
    - { stat: immune.cold }
    - { stat: vulnerable.fire }
    - { stat: dr.magic, value: 5 }
    - { stat: sr, value: 20 }
  spellLike: [{ grants: [{ spell: feather-fall, perDay: 2, casterLevel: 5, dc: 15 }] }]
  casts:
    - class: sorcerer
      level: 5
      spells:
        - detect-magic
        - read-magic
        - mage-hand
        - ghost-sound
        - mage-armor
        - shield
        - magic-missile
        - invisibility
        - resist-energy
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 40-ft cone that deals 10d8 cold damage (Reflex DC 23 half), or a 40-ft cone of gas that paralyzes for
      1d6+5 rounds (Fortitude DC 23 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Cold
        intent: harm
        area: { shape: cone, size: 40 }
        traits: [breath, cold]
        save: { type: ref, result: half, dc: 19 + @con }
        effects: [{ kind: damage, amount: 10d8, type: cold }]
      - name: Paralyzing gas
        intent: harm
        area: { shape: cone, size: 40 }
        traits: [breath, paralysis]
        save: { type: fort, result: negates, dc: 19 + @con }
        effects: [{ kind: lasting, conditions: [paralyzed], length: 1d6 + 5, unit: round }]
  - slug: frightful-presence
    note:
      Within 150 ft; DC 23. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 150, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 19 + @cha }
        effects:
          - { kind: lasting, conditions: [panicked], length: 4d6, unit: round, maxHd: 4 }
          - { kind: lasting, conditions: [shaken], length: 4d6, unit: round, minHd: 5, maxHd: "@level - 1" }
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
