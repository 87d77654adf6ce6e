name: Lich, 11th-Level Wizard
type: npc
slug: lich
icon: crowned-skull
description: A human wizard who has hidden its life in a phylactery, and has all the time there is. It is a sample of
  what the lich template makes.
printed:
  cr: 13
  size: medium
  creatureType: undead
  subtypes: [augmented-humanoid]
  alignment: ne
  languages: Common, Draconic, Abyssal, Infernal
  hitDice: [{ count: 11, die: 12 }]
  classes: { wizard: 11 }
  hp: 71
  initiative: 6
  speed: { land: 30 }
  space: 5
  ac:
    total: 21
    touch: 13
    flatFooted: 19
    parts:
      - { value: 5, source: natural }
      - { value: 3, source: bracers of armor +3 }
      - { value: 1, source: ring of protection +1 }
  bab: 5
  grapple: 5
  attack:
    - { name: touch, bonus: [5], touch: true, plus: [paralyzing touch] }
    - { name: quarterstaff, bonus: [5], dice: 1d6 }
  fullAttack:
    - [{ name: touch, bonus: [5], touch: true, plus: [paralyzing touch] }]
    - [{ name: quarterstaff, bonus: [5], dice: 1d6 }]
  saves: { fort: 3, ref: 5, will: 9 }
  abilities: { str: 10, dex: 14, con: null, int: 19, wis: 15, cha: 14 }
  skills:
    concentration: 16
    decipher-script: 18
    hide: 10
    knowledge-arcana: 18
    knowledge-history: 18
    knowledge-religion: 18
    listen: 10
    move-silently: 10
    search: 12
    sense-motive: 10
    spellcraft: 20
    spot: 10
  feats:
    - Combat Casting
    - Craft Wondrous Item
    - Improved Initiative
    - Quicken Spell
    - Silent Spell
    - Spell Focus (necromancy)
    - Spell Penetration
  bonusFeats: [Scribe Scroll]
  modifiers:
    - { stat: dr.bludgeoning+magic, value: 15 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.cold }
    - { stat: immune.electricity }
    - { stat: immune.polymorph }
    - { stat: turnResistance, value: 4 }
  casts:
    - class: wizard
      level: 11
      spells:
        - detect-magic
        - read-magic
        - ray-of-frost
        - touch-of-fatigue
        - magic-missile
        - ray-of-enfeeblement
        - shield
        - chill-touch
        - false-life
        - mirror-image
        - scorching-ray
        - spectral-hand
        - dispel-magic
        - fireball
        - haste
        - vampiric-touch
        - enervation
        - fear
        - dimension-door
        - cone-of-cold
        - waves-of-fatigue
        - circle-of-death
items:
  - name: Paralyzing Touch
    type: feat
    slug: paralyzing-touch
    icon: skeletal-hand
    kind: special
    description:
      Its touch deals a living creature 1d8+5 negative energy damage (Will DC 17 half) and paralyzes it for good
      (Fortitude DC 17 negates). The victim looks dead, short of a DC 20 Spot or DC 15 Heal check. [Remove
      paralysis](slug:remove-paralysis), or a spell that lifts a curse, frees it.
    actions:
      - name: Negative energy
        rides: hit
        when: [weapon:touch]
        only: [vs:living]
        intent: harm
        save: { type: will, result: half, dc: 15 + @cha }
        effects: [{ kind: damage, amount: 1d8 + 5, type: negative }]
      - name: Paralysis
        rides: hit
        when: [weapon:touch]
        only: [vs:living]
        intent: harm
        traits: [paralysis, curse]
        save: { type: fort, result: negates, dc: 15 + @cha }
        effects: [{ kind: lasting, conditions: [paralyzed] }]
  - name: Fear Aura
    type: feat
    slug: fear-aura
    icon: terror
    kind: special
    description: Creatures of fewer than 5 Hit Dice within 60 ft that look at it are panicked for 11 rounds (Will DC 17
      negates). One that saves is immune to its aura for 24 hours.
    actions:
      - time: free
        intent: harm
        area: { shape: burst, size: 60, centred: true }
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 15 + @cha }
        effects: [{ kind: lasting, conditions: [panicked], length: "@level", unit: round, maxHd: 4 }]
  - name: Phylactery
    type: feat
    slug: phylactery
    icon: skull-in-jar
    kind: special
    description: Unless this tiny box (40 hit points, hardness 20, break DC 40) is found and destroyed, the lich returns
      1d10 days after it is slain.
