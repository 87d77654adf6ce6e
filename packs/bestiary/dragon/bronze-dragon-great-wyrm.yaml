name: Bronze Dragon, Great Wyrm
type: npc
slug: bronze-dragon-great-wyrm
icon: sea-dragon
description: "A web-footed dragon of the coasts, slow to kill. It blinds foes with fog, or drives them off. This one is
  over 1,200 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those
  of the Animal, Law and Water domains. Its reach is 15 ft (20 ft with bite). It flies with clumsy maneuverability."
printed:
  cr: 25
  size: gargantuan
  creatureType: dragon
  subtypes: [water]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 39, die: 12 }]
  hp: 565
  initiative: 0
  speed: { land: 40, fly: 200, swim: 60 }
  space: 20
  ac: { total: 44, touch: 6, flatFooted: 44, parts: [{ value: 38, source: natural }] }
  bab: 39
  grapple: 65
  attack: [{ name: bite, bonus: [49], dice: 4d6, flat: 14 }]
  fullAttack:
    - - { name: bite, bonus: [49], dice: 4d6, flat: 14 }
      - { name: claw, count: 2, bonus: [44], dice: 2d8, flat: 7 }
      - { name: wing, count: 2, bonus: [44], dice: 2d6, flat: 7 }
      - { name: tail slap, bonus: [44], dice: 2d8, flat: 21 }
  saves: { fort: 29, ref: 21, will: 29 }
  abilities: { str: 39, dex: 10, con: 27, int: 26, wis: 27, cha: 26 }
  skills:
    listen: 52
    spot: 52
    search: 50
    disguise: 50
    survival: 50
    concentration: 50
    intimidate: 50
    sense-motive: 50
    diplomacy: 52
    knowledge-arcana: 50
    use-magic-device: 50
    escape-artist: 42
    knowledge-history: 50
    knowledge-nature: 52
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
    - Combat Reflexes
    - Improved Overrun
    - Awesome Blow
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.electricity }
    - { stat: dr.magic, value: 20 }
    - { stat: sr, value: 31 }
  spellLike:
    - grants:
        - { spell: speak-with-animals, casterLevel: 19, dc: 19 }
        - { spell: create-food-and-water, perDay: 3, casterLevel: 19, dc: 21 }
        - { spell: fog-cloud, perDay: 3, casterLevel: 19, dc: 20 }
        - { spell: detect-thoughts, perDay: 3, casterLevel: 19, dc: 20 }
        - { spell: control-water, perDay: 3, casterLevel: 19, dc: 24 }
        - { spell: control-weather, perDay: 1, casterLevel: 19, dc: 25 }
  casts:
    - class: sorcerer
      level: 19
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
        - spell-turning
        - teleport-greater
        - maze
        - time-stop
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 120-ft line that deals 24d6 electricity damage (Reflex DC 37 half), or a 60-ft cone of gas that makes
      creatures do nothing but move away for 1d6+12 rounds (Will DC 37 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Electricity
        intent: harm
        area: { shape: line, size: 120 }
        traits: [breath, electricity]
        save: { type: ref, result: half, dc: 29 + @con }
        effects: [{ kind: damage, amount: 24d6, type: electricity }]
      - name: Repulsion gas
        intent: harm
        area: { shape: cone, size: 60 }
        traits: [breath, mind-affecting, compulsion, enchantment]
        save: { type: will, result: negates, dc: 29 + @con }
        partial: true
        duration: { kind: timed, length: 1d6 + 12, unit: round }
  - slug: frightful-presence
    note:
      Within 360 ft; DC 37. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 360, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 29 + @cha }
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
      (Reflex DC 37 negates), and take 4d6+21 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium]
        save: { type: ref, result: negates, dc: 29 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 4d6 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
  - name: Tail Sweep
    type: feat
    slug: tail-sweep
    icon: spiked-tail
    kind: special
    description: Its tail sweeps a half-circle of 30-ft radius. Creatures four or more sizes smaller take 2d6+21 damage
      (Reflex DC 37 half).
    actions:
      - intent: harm
        range: feet
        feet: 30
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: half, dc: 29 + @con }
        effects: [{ kind: damage, amount: 2d6 + @str * 3 / 2, type: bludgeoning }]
  - slug: alternate-form
    note: Any animal or humanoid of up to Medium size, three times a day.
    uses: 3
    actions: [{ cost: { by: uses }, range: personal }]
  - keen-senses
  - breathes-water
  - blindsense
