name: Bronze Dragon, Old
type: npc
slug: bronze-dragon-old
icon: sea-dragon
description: "A web-footed dragon of the coasts, slow to kill. It blinds foes with fog, or drives them off. This one is
  401 to 600 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those
  of the Animal, Law and Water domains. Its reach is 10 ft (15 ft with bite). It flies with poor maneuverability."
printed:
  cr: 19
  size: huge
  creatureType: dragon
  subtypes: [water]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 27, die: 12 }]
  hp: 337
  initiative: 0
  speed: { land: 40, fly: 150, swim: 60 }
  space: 15
  ac: { total: 34, touch: 8, flatFooted: 34, parts: [{ value: 26, source: natural }] }
  bab: 27
  grapple: 45
  attack: [{ name: bite, bonus: [35], dice: 2d8, flat: 10 }]
  fullAttack:
    - - { name: bite, bonus: [35], dice: 2d8, flat: 10 }
      - { name: claw, count: 2, bonus: [30], dice: 2d6, flat: 5 }
      - { name: wing, count: 2, bonus: [30], dice: 1d8, flat: 5 }
      - { name: tail slap, bonus: [30], dice: 2d6, flat: 15 }
  saves: { fort: 21, ref: 15, will: 21 }
  abilities: { str: 31, dex: 10, con: 23, int: 22, wis: 23, cha: 22 }
  skills:
    listen: 38
    spot: 38
    search: 36
    disguise: 36
    survival: 36
    concentration: 36
    intimidate: 36
    sense-motive: 36
    diplomacy: 38
    knowledge-arcana: 36
    use-magic-device: 36
    escape-artist: 30
  feats:
    - Flyby Attack
    - Blind-Fight
    - Alertness
    - Power Attack
    - Hover
    - Cleave
    - Wingover
    - Improved Sunder
    - Snatch
    - Improved Bull Rush
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.electricity }
    - { stat: dr.magic, value: 10 }
    - { stat: sr, value: 25 }
  spellLike:
    - grants:
        - { spell: speak-with-animals, casterLevel: 11, dc: 17 }
        - { spell: create-food-and-water, perDay: 3, casterLevel: 11, dc: 19 }
        - { spell: fog-cloud, perDay: 3, casterLevel: 11, dc: 18 }
        - { spell: detect-thoughts, perDay: 3, casterLevel: 11, dc: 18 }
  casts:
    - class: sorcerer
      level: 11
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
        - stoneskin
        - dimension-door
        - hold-monster
        - wall-of-force
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 100-ft line that deals 16d6 electricity damage (Reflex DC 29 half), or a 50-ft cone of gas that makes
      creatures do nothing but move away for 1d6+8 rounds (Will DC 29 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Electricity
        intent: harm
        area: { shape: line, size: 100 }
        traits: [breath, electricity]
        save: { type: ref, result: half, dc: 23 + @con }
        effects: [{ kind: damage, amount: 16d6, type: electricity }]
      - name: Repulsion gas
        intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, mind-affecting, compulsion, enchantment]
        save: { type: will, result: negates, dc: 23 + @con }
        partial: true
        duration: { kind: timed, length: 1d6 + 8, unit: round }
  - slug: frightful-presence
    note:
      Within 240 ft; DC 29. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 240, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 23 + @cha }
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
      (Reflex DC 29 negates), and take 2d8+15 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 23 + @con }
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
