name: Gold Dragon, Young Adult
type: npc
slug: gold-dragon-young-adult
icon: dragon-orb
description: "A whiskered, sage dragon that parleys first, and then fights with spells as much as with fire. This one is
  51 to 100 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those
  of the Law, Luck and Good domains. Its reach is 10 ft (15 ft with bite). It flies with poor maneuverability."
printed:
  cr: 14
  size: huge
  creatureType: dragon
  subtypes: [fire]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 20, die: 12 }]
  hp: 230
  initiative: 0
  speed: { land: 60, fly: 200, swim: 60 }
  space: 15
  ac: { total: 27, touch: 8, flatFooted: 27, parts: [{ value: 19, source: natural }] }
  bab: 20
  grapple: 38
  attack: [{ name: bite, bonus: [28], dice: 2d8, flat: 10 }]
  fullAttack:
    - - { name: bite, bonus: [28], dice: 2d8, flat: 10 }
      - { name: claw, count: 2, bonus: [23], dice: 2d6, flat: 5 }
      - { name: wing, count: 2, bonus: [23], dice: 1d8, flat: 5 }
      - { name: tail slap, bonus: [23], dice: 2d6, flat: 15 }
  saves: { fort: 17, ref: 12, will: 16 }
  abilities: { str: 31, dex: 10, con: 21, int: 18, wis: 19, cha: 18 }
  skills:
    listen: 29
    spot: 29
    search: 27
    disguise: 27
    heal: 27
    concentration: 28
    intimidate: 27
    sense-motive: 27
    diplomacy: 29
    knowledge-arcana: 27
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave, Wingover]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
    - { stat: dr.magic, value: 5 }
    - { stat: sr, value: 21 }
  spellLike: [{ grants: [{ spell: bless, perDay: 3, casterLevel: 5, dc: 15 }] }]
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
    description:
      A 50-ft cone that deals 10d10 fire damage (Reflex DC 25 half), or a 50-ft cone of gas that deals 5 Strength
      damage (Fortitude DC 25 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Fire
        intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 20 + @con }
        effects: [{ kind: damage, amount: 10d10, type: fire }]
      - name: Weakening gas
        intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath]
        save: { type: fort, result: negates, dc: 20 + @con }
        effects: [{ kind: ability, ability: str, amount: 5 }]
  - slug: frightful-presence
    note:
      Within 150 ft; DC 24. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 150, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 20 + @cha }
        effects:
          - { kind: lasting, conditions: [panicked], length: 4d6, unit: round, maxHd: 4 }
          - { kind: lasting, conditions: [shaken], length: 4d6, unit: round, minHd: 5, maxHd: "@level - 1" }
  - name: Crush
    type: feat
    slug: crush
    icon: stomp
    kind: special
    description:
      Flying or jumping, it lands on all that fit under it and are three or more sizes smaller. They are pinned
      (Reflex DC 25 negates), and take 2d8+15 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 20 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 2d8 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
  - slug: alternate-form
    note: Any animal or humanoid of up to Medium size, three times a day.
    uses: 3
    actions: [{ cost: { by: uses }, range: personal }]
  - keen-senses
  - breathes-water
  - blindsense
