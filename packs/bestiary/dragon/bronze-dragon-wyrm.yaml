name: Bronze Dragon, Wyrm
type: npc
slug: bronze-dragon-wyrm
icon: sea-dragon
description: "A web-footed dragon of the coasts, slow to kill. It blinds foes with fog, or drives them off. This one is
  1,001 to 1,200 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and
  those of the Animal, Law and Water domains. Its reach is 15 ft (20 ft with bite). It flies with clumsy
  maneuverability."
printed:
  cr: 23
  size: gargantuan
  creatureType: dragon
  subtypes: [water]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 36, die: 12 }]
  hp: 522
  initiative: 0
  speed: { land: 40, fly: 200, swim: 60 }
  space: 20
  ac: { total: 41, touch: 6, flatFooted: 41, parts: [{ value: 35, source: natural }] }
  bab: 36
  grapple: 61
  attack: [{ name: bite, bonus: [45], dice: 4d6, flat: 13 }]
  fullAttack:
    - - { name: bite, bonus: [45], dice: 4d6, flat: 13 }
      - { name: claw, count: 2, bonus: [40], dice: 2d8, flat: 6 }
      - { name: wing, count: 2, bonus: [40], dice: 2d6, flat: 6 }
      - { name: tail slap, bonus: [40], dice: 2d8, flat: 19 }
  saves: { fort: 28, ref: 20, will: 28 }
  abilities: { str: 37, dex: 10, con: 27, int: 26, wis: 27, cha: 26 }
  skills:
    listen: 49
    spot: 49
    search: 47
    disguise: 47
    survival: 47
    concentration: 47
    intimidate: 47
    sense-motive: 47
    diplomacy: 49
    knowledge-arcana: 47
    use-magic-device: 47
    escape-artist: 39
    knowledge-history: 47
    knowledge-nature: 49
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
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.electricity }
    - { stat: dr.magic, value: 20 }
    - { stat: sr, value: 29 }
  spellLike:
    - grants:
        - { spell: speak-with-animals, casterLevel: 17, dc: 19 }
        - { spell: create-food-and-water, perDay: 3, casterLevel: 17, dc: 21 }
        - { spell: fog-cloud, perDay: 3, casterLevel: 17, dc: 20 }
        - { spell: detect-thoughts, perDay: 3, casterLevel: 17, dc: 20 }
        - { spell: control-water, perDay: 3, casterLevel: 17, dc: 24 }
  casts:
    - class: sorcerer
      level: 17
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
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 120-ft line that deals 22d6 electricity damage (Reflex DC 36 half), or a 60-ft cone of gas that makes
      creatures do nothing but move away for 1d6+11 rounds (Will DC 36 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Electricity
        intent: harm
        area: { shape: line, size: 120 }
        traits: [breath, electricity]
        save: { type: ref, result: half, dc: 28 + @con }
        effects: [{ kind: damage, amount: 22d6, type: electricity }]
      - name: Repulsion gas
        intent: harm
        area: { shape: cone, size: 60 }
        traits: [breath, mind-affecting, compulsion, enchantment]
        save: { type: will, result: negates, dc: 28 + @con }
        partial: true
        duration: { kind: timed, length: 1d6 + 11, unit: round }
  - slug: frightful-presence
    note:
      Within 330 ft; DC 36. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 330, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 28 + @cha }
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
      (Reflex DC 36 negates), and take 4d6+19 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium]
        save: { type: ref, result: negates, dc: 28 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 4d6 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
  - name: Tail Sweep
    type: feat
    slug: tail-sweep
    icon: spiked-tail
    kind: special
    description: Its tail sweeps a half-circle of 30-ft radius. Creatures four or more sizes smaller take 2d6+19 damage
      (Reflex DC 36 half).
    actions:
      - intent: harm
        range: feet
        feet: 30
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: half, dc: 28 + @con }
        effects: [{ kind: damage, amount: 2d6 + @str * 3 / 2, type: bludgeoning }]
  - slug: alternate-form
    note: Any animal or humanoid of up to Medium size, three times a day.
    uses: 3
    actions: [{ cost: { by: uses }, range: personal }]
  - keen-senses
  - breathes-water
  - blindsense
