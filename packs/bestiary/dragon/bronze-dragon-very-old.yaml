name: Bronze Dragon, Very Old
type: npc
slug: bronze-dragon-very-old
icon: sea-dragon
description: "A web-footed dragon of the coasts, slow to kill. It blinds foes with fog, or drives them off. This one is
  601 to 800 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those
  of the Animal, Law and Water domains. Its reach is 10 ft (15 ft with bite). It flies with poor maneuverability."
printed:
  cr: 20
  size: huge
  creatureType: dragon
  subtypes: [water]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 30, die: 12 }]
  hp: 375
  initiative: 0
  speed: { land: 40, fly: 150, swim: 60 }
  space: 15
  ac: { total: 37, touch: 8, flatFooted: 37, parts: [{ value: 29, source: natural }] }
  bab: 30
  grapple: 49
  attack: [{ name: bite, bonus: [39], dice: 2d8, flat: 11 }]
  fullAttack:
    - - { name: bite, bonus: [39], dice: 2d8, flat: 11 }
      - { name: claw, count: 2, bonus: [34], dice: 2d6, flat: 5 }
      - { name: wing, count: 2, bonus: [34], dice: 1d8, flat: 5 }
      - { name: tail slap, bonus: [34], dice: 2d6, flat: 16 }
  saves: { fort: 23, ref: 17, will: 23 }
  abilities: { str: 33, dex: 10, con: 23, int: 22, wis: 23, cha: 22 }
  skills:
    listen: 41
    spot: 41
    search: 39
    disguise: 39
    survival: 39
    concentration: 39
    intimidate: 39
    sense-motive: 39
    diplomacy: 41
    knowledge-arcana: 39
    use-magic-device: 39
    escape-artist: 33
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
    - Great Cleave
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.electricity }
    - { stat: dr.magic, value: 15 }
    - { stat: sr, value: 26 }
  spellLike:
    - grants:
        - { spell: speak-with-animals, casterLevel: 13, dc: 17 }
        - { spell: create-food-and-water, perDay: 3, casterLevel: 13, dc: 19 }
        - { spell: fog-cloud, perDay: 3, casterLevel: 13, dc: 18 }
        - { spell: detect-thoughts, perDay: 3, casterLevel: 13, dc: 18 }
  casts:
    - class: sorcerer
      level: 13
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
        - dispel-magic-greater
        - chain-lightning
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 100-ft line that deals 18d6 electricity damage (Reflex DC 31 half), or a 50-ft cone of gas that makes
      creatures do nothing but move away for 1d6+9 rounds (Will DC 31 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Electricity
        intent: harm
        area: { shape: line, size: 100 }
        traits: [breath, electricity]
        save: { type: ref, result: half, dc: 25 + @con }
        effects: [{ kind: damage, amount: 18d6, type: electricity }]
      - name: Repulsion gas
        intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, mind-affecting, compulsion, enchantment]
        save: { type: will, result: negates, dc: 25 + @con }
        partial: true
        duration: { kind: timed, length: 1d6 + 9, unit: round }
  - slug: frightful-presence
    note:
      Within 270 ft; DC 31. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 270, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 25 + @cha }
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
      (Reflex DC 31 negates), and take 2d8+16 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 25 + @con }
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
