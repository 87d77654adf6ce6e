name: Bronze Dragon, Ancient
type: npc
slug: bronze-dragon-ancient
icon: sea-dragon
description: "A web-footed dragon of the coasts, slow to kill. It blinds foes with fog, or drives them off. This one is
  801 to 1,000 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and
  those of the Animal, Law and Water domains. Its reach is 15 ft (20 ft with bite). It flies with clumsy
  maneuverability."
printed:
  cr: 22
  size: gargantuan
  creatureType: dragon
  subtypes: [water]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 33, die: 12 }]
  hp: 445
  initiative: 0
  speed: { land: 40, fly: 200, swim: 60 }
  space: 20
  ac: { total: 38, touch: 6, flatFooted: 38, parts: [{ value: 32, source: natural }] }
  bab: 33
  grapple: 57
  attack: [{ name: bite, bonus: [41], dice: 4d6, flat: 12 }]
  fullAttack:
    - - { name: bite, bonus: [41], dice: 4d6, flat: 12 }
      - { name: claw, count: 2, bonus: [36], dice: 2d8, flat: 6 }
      - { name: wing, count: 2, bonus: [36], dice: 2d6, flat: 6 }
      - { name: tail slap, bonus: [36], dice: 2d8, flat: 18 }
  saves: { fort: 25, ref: 18, will: 25 }
  abilities: { str: 35, dex: 10, con: 25, int: 24, wis: 25, cha: 24 }
  skills:
    listen: 45
    spot: 45
    search: 43
    disguise: 43
    survival: 43
    concentration: 43
    intimidate: 43
    sense-motive: 43
    diplomacy: 45
    knowledge-arcana: 43
    use-magic-device: 43
    escape-artist: 36
    knowledge-history: 43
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
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.electricity }
    - { stat: dr.magic, value: 15 }
    - { stat: sr, value: 28 }
  spellLike:
    - grants:
        - { spell: speak-with-animals, casterLevel: 15, dc: 18 }
        - { spell: create-food-and-water, perDay: 3, casterLevel: 15, dc: 20 }
        - { spell: fog-cloud, perDay: 3, casterLevel: 15, dc: 19 }
        - { spell: detect-thoughts, perDay: 3, casterLevel: 15, dc: 19 }
        - { spell: control-water, perDay: 3, casterLevel: 15, dc: 23 }
  casts:
    - class: sorcerer
      level: 15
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
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 120-ft line that deals 20d6 electricity damage (Reflex DC 33 half), or a 60-ft cone of gas that makes
      creatures do nothing but move away for 1d6+10 rounds (Will DC 33 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Electricity
        intent: harm
        area: { shape: line, size: 120 }
        traits: [breath, electricity]
        save: { type: ref, result: half, dc: 26 + @con }
        effects: [{ kind: damage, amount: 20d6, type: electricity }]
      - name: Repulsion gas
        intent: harm
        area: { shape: cone, size: 60 }
        traits: [breath, mind-affecting, compulsion, enchantment]
        save: { type: will, result: negates, dc: 26 + @con }
        partial: true
        duration: { kind: timed, length: 1d6 + 10, unit: round }
  - slug: frightful-presence
    note:
      Within 300 ft; DC 33. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 300, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 26 + @cha }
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
      (Reflex DC 33 negates), and take 4d6+18 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium]
        save: { type: ref, result: negates, dc: 26 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 4d6 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
  - name: Tail Sweep
    type: feat
    slug: tail-sweep
    icon: spiked-tail
    kind: special
    description: Its tail sweeps a half-circle of 30-ft radius. Creatures four or more sizes smaller take 2d6+18 damage
      (Reflex DC 33 half).
    actions:
      - intent: harm
        range: feet
        feet: 30
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: half, dc: 26 + @con }
        effects: [{ kind: damage, amount: 2d6 + @str * 3 / 2, type: bludgeoning }]
  - slug: alternate-form
    note: Any animal or humanoid of up to Medium size, three times a day.
    uses: 3
    actions: [{ cost: { by: uses }, range: personal }]
  - keen-senses
  - breathes-water
  - blindsense
