name: Bronze Dragon, Mature Adult
type: npc
slug: bronze-dragon-mature-adult
icon: sea-dragon
description: "A web-footed dragon of the coasts, slow to kill. It blinds foes with fog, or drives them off. This one is
  201 to 400 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those
  of the Animal, Law and Water domains. Its reach is 10 ft (15 ft with bite). It flies with poor maneuverability."
printed:
  cr: 17
  size: huge
  creatureType: dragon
  subtypes: [water]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 24, die: 12 }]
  hp: 276
  initiative: 0
  speed: { land: 40, fly: 150, swim: 60 }
  space: 15
  ac: { total: 31, touch: 8, flatFooted: 31, parts: [{ value: 23, source: natural }] }
  bab: 24
  grapple: 41
  attack: [{ name: bite, bonus: [31], dice: 2d8, flat: 9 }]
  fullAttack:
    - - { name: bite, bonus: [31], dice: 2d8, flat: 9 }
      - { name: claw, count: 2, bonus: [26], dice: 2d6, flat: 4 }
      - { name: wing, count: 2, bonus: [26], dice: 1d8, flat: 4 }
      - { name: tail slap, bonus: [26], dice: 2d6, flat: 13 }
  saves: { fort: 19, ref: 14, will: 19 }
  abilities: { str: 29, dex: 10, con: 21, int: 20, wis: 21, cha: 20 }
  skills:
    listen: 34
    spot: 34
    search: 32
    disguise: 32
    survival: 32
    concentration: 32
    intimidate: 32
    sense-motive: 32
    diplomacy: 34
    knowledge-arcana: 32
    use-magic-device: 32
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
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.electricity }
    - { stat: dr.magic, value: 10 }
    - { stat: sr, value: 23 }
  spellLike:
    - grants:
        - { spell: speak-with-animals, casterLevel: 9, dc: 16 }
        - { spell: create-food-and-water, perDay: 3, casterLevel: 9, dc: 18 }
        - { spell: fog-cloud, perDay: 3, casterLevel: 9, dc: 17 }
  casts:
    - class: sorcerer
      level: 9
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
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 100-ft line that deals 14d6 electricity damage (Reflex DC 27 half), or a 50-ft cone of gas that makes
      creatures do nothing but move away for 1d6+7 rounds (Will DC 27 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Electricity
        intent: harm
        area: { shape: line, size: 100 }
        traits: [breath, electricity]
        save: { type: ref, result: half, dc: 22 + @con }
        effects: [{ kind: damage, amount: 14d6, type: electricity }]
      - name: Repulsion gas
        intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, mind-affecting, compulsion, enchantment]
        save: { type: will, result: negates, dc: 22 + @con }
        partial: true
        duration: { kind: timed, length: 1d6 + 7, unit: round }
  - slug: frightful-presence
    note:
      Within 210 ft; DC 27. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 210, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 22 + @cha }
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
      (Reflex DC 27 negates), and take 2d8+13 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 22 + @con }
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
