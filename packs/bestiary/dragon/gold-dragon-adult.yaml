name: Gold Dragon, Adult
type: npc
slug: gold-dragon-adult
icon: dragon-orb
description: "A whiskered, sage dragon that parleys first, and then fights with spells as much as with fire. This one is
  101 to 200 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those
  of the Law, Luck and Good domains. Its reach is 10 ft (15 ft with bite). It flies with poor maneuverability."
printed:
  cr: 16
  size: huge
  creatureType: dragon
  subtypes: [fire]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 23, die: 12 }]
  hp: 264
  initiative: 0
  speed: { land: 60, fly: 200, swim: 60 }
  space: 15
  ac: { total: 30, touch: 8, flatFooted: 30, parts: [{ value: 22, source: natural }] }
  bab: 23
  grapple: 42
  attack: [{ name: bite, bonus: [32], dice: 2d8, flat: 11 }]
  fullAttack:
    - - { name: bite, bonus: [32], dice: 2d8, flat: 11 }
      - { name: claw, count: 2, bonus: [27], dice: 2d6, flat: 5 }
      - { name: wing, count: 2, bonus: [27], dice: 1d8, flat: 5 }
      - { name: tail slap, bonus: [27], dice: 2d6, flat: 16 }
  saves: { fort: 18, ref: 13, will: 18 }
  abilities: { str: 33, dex: 10, con: 21, int: 20, wis: 21, cha: 20 }
  skills:
    listen: 33
    spot: 33
    search: 31
    disguise: 31
    heal: 31
    concentration: 31
    intimidate: 31
    sense-motive: 31
    diplomacy: 33
    knowledge-arcana: 31
    use-magic-device: 31
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave, Wingover, Improved Sunder]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
    - { stat: dr.magic, value: 5 }
    - { stat: sr, value: 23 }
  spellLike: [{ grants: [{ spell: bless, perDay: 3, casterLevel: 7, dc: 16 }] }]
  casts:
    - class: sorcerer
      level: 7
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
        - see-invisibility
        - haste
        - dispel-magic
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description:
      A 50-ft cone that deals 12d10 fire damage (Reflex DC 26 half), or a 50-ft cone of gas that deals 6 Strength
      damage (Fortitude DC 26 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Fire
        intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 21 + @con }
        effects: [{ kind: damage, amount: 12d10, type: fire }]
      - name: Weakening gas
        intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath]
        save: { type: fort, result: negates, dc: 21 + @con }
        effects: [{ kind: ability, ability: str, amount: 6 }]
  - slug: frightful-presence
    note:
      Within 180 ft; DC 26. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 180, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 21 + @cha }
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
      (Reflex DC 26 negates), and take 2d8+16 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 21 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 2d8 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
  - slug: alternate-form
    note: Any animal or humanoid of up to Medium size, three times a day.
    uses: 3
    actions: [{ cost: { by: uses }, range: personal }]
  - name: Luck Bonus
    type: feat
    slug: luck-bonus
    icon: magic-swirl
    kind: special
    description:
      Once a day it enchants a gem for 1d3+18 hours. While it carries the gem, it and good creatures within 60 ft
      have a +1 luck bonus on saves and checks; anyone it is given to has the bonus alone.
    uses: 1
    actions:
      - cost: { by: uses }
        intent: help
        area: { shape: burst, size: 60, centred: true }
        only: [vs:good]
        duration: { kind: timed, length: 1d3 + 18, unit: hour }
        effects:
          - kind: lasting
            modifiers:
              - { stat: save, value: 1, type: luck }
              - { stat: skill, value: 1, type: luck }
              - { stat: check, value: 1, type: luck }
  - keen-senses
  - breathes-water
  - blindsense
