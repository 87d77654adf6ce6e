name: Copper Dragon, Wyrm
type: npc
slug: copper-dragon-wyrm
icon: double-dragon
description: "A prankster of the hills, which spares whoever tells it a new joke and mires the rest in mud. This one is
  1,001 to 1,200 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and
  those of the Chaos, Earth and Trickery domains. Its reach is 15 ft (20 ft with bite). It flies with clumsy
  maneuverability."
printed:
  cr: 23
  size: gargantuan
  creatureType: dragon
  subtypes: [earth]
  alignment: cg
  languages: Draconic
  hitDice: [{ count: 35, die: 12 }]
  hp: 472
  initiative: 0
  speed: { land: 40, fly: 200 }
  space: 20
  ac: { total: 40, touch: 6, flatFooted: 40, parts: [{ value: 34, source: natural }] }
  bab: 35
  grapple: 59
  attack: [{ name: bite, bonus: [43], dice: 4d6, flat: 12 }]
  fullAttack:
    - - { name: bite, bonus: [43], dice: 4d6, flat: 12 }
      - { name: claw, count: 2, bonus: [38], dice: 2d8, flat: 6 }
      - { name: wing, count: 2, bonus: [38], dice: 2d6, flat: 6 }
      - { name: tail slap, bonus: [38], dice: 2d8, flat: 18 }
  saves: { fort: 26, ref: 19, will: 25 }
  abilities: { str: 35, dex: 10, con: 25, int: 22, wis: 23, cha: 22 }
  skills:
    listen: 46
    spot: 46
    search: 44
    bluff: 44
    hide: 26
    concentration: 45
    intimidate: 46
    sense-motive: 44
    diplomacy: 48
    knowledge-arcana: 44
    use-magic-device: 44
    escape-artist: 38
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
    - { stat: immune.acid }
    - { stat: dr.magic, value: 20 }
    - { stat: sr, value: 29 }
  spellLike:
    - grants:
        - { spell: stone-shape, perDay: 2, casterLevel: 17, dc: 20 }
        - { spell: transmute-rock-to-mud, perDay: 1, casterLevel: 17, dc: 21, note: or mud to rock }
        - { spell: wall-of-stone, perDay: 1, casterLevel: 17, dc: 21 }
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
    description: A 120-ft line that deals 22d4 acid damage (Reflex DC 34 half), or a 60-ft cone of gas that
      [slows](slug:slow) creatures for 1d6+11 rounds (Fortitude DC 34 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Acid
        intent: harm
        area: { shape: line, size: 120 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 27 + @con }
        effects: [{ kind: damage, amount: 22d4, type: acid }]
      - name: Slow gas
        intent: harm
        area: { shape: cone, size: 60 }
        traits: [breath, binding]
        save: { type: fort, result: negates, dc: 27 + @con }
        effects:
          - kind: lasting
            modifiers:
              - { stat: attack, value: -1 }
              - { stat: ac, value: -1 }
              - { stat: ref, value: -1 }
              - { stat: halfSpeed }
            length: 1d6 + 11
            unit: round
        partial: true
  - slug: frightful-presence
    note:
      Within 330 ft; DC 33. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 330, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 27 + @cha }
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
      (Reflex DC 34 negates), and take 4d6+18 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium]
        save: { type: ref, result: negates, dc: 27 + @con }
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
      (Reflex DC 34 half).
    actions:
      - intent: harm
        range: feet
        feet: 30
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: half, dc: 27 + @con }
        effects: [{ kind: damage, amount: 2d6 + @str * 3 / 2, type: bludgeoning }]
  - name: Stone Climbing
    type: feat
    slug: stone-climbing
    icon: gecko
    kind: special
    description: It climbs stone as if by [spider climb](slug:spider-climb).
  - keen-senses
  - blindsense
