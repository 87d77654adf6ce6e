name: Bronze Dragon, Adult
type: npc
slug: bronze-dragon-adult
icon: sea-dragon
description: "A web-footed dragon of the coasts, slow to kill. It blinds foes with fog, or drives them off. This one is
  101 to 200 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those
  of the Animal, Law and Water domains. Its reach is 10 ft (15 ft with bite). It flies with poor maneuverability."
printed:
  cr: 15
  size: huge
  creatureType: dragon
  subtypes: [water]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 21, die: 12 }]
  hp: 241
  initiative: 0
  speed: { land: 40, fly: 150, swim: 60 }
  space: 15
  ac: { total: 28, touch: 8, flatFooted: 28, parts: [{ value: 20, source: natural }] }
  bab: 21
  grapple: 37
  attack: [{ name: bite, bonus: [27], dice: 2d8, flat: 8 }]
  fullAttack:
    - - { name: bite, bonus: [27], dice: 2d8, flat: 8 }
      - { name: claw, count: 2, bonus: [22], dice: 2d6, flat: 4 }
      - { name: wing, count: 2, bonus: [22], dice: 1d8, flat: 4 }
      - { name: tail slap, bonus: [22], dice: 2d6, flat: 12 }
  saves: { fort: 17, ref: 12, will: 17 }
  abilities: { str: 27, dex: 10, con: 21, int: 20, wis: 21, cha: 20 }
  skills:
    listen: 31
    spot: 31
    search: 29
    disguise: 29
    survival: 29
    concentration: 29
    intimidate: 29
    sense-motive: 29
    diplomacy: 31
    knowledge-arcana: 29
    use-magic-device: 29
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave, Wingover, Improved Sunder]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.electricity }
    - { stat: dr.magic, value: 5 }
    - { stat: sr, value: 22 }
  spellLike:
    - grants:
        - { spell: speak-with-animals, casterLevel: 7, dc: 16 }
        - { spell: create-food-and-water, perDay: 3, casterLevel: 7, dc: 18 }
        - { spell: fog-cloud, perDay: 3, casterLevel: 7, dc: 17 }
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
    description: A 100-ft line that deals 12d6 electricity damage (Reflex DC 25 half), or a 50-ft cone of gas that makes
      creatures do nothing but move away for 1d6+6 rounds (Will DC 25 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Electricity
        intent: harm
        area: { shape: line, size: 100 }
        traits: [breath, electricity]
        save: { type: ref, result: half, dc: 20 + @con }
        effects: [{ kind: damage, amount: 12d6, type: electricity }]
      - name: Repulsion gas
        intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, mind-affecting, compulsion, enchantment]
        save: { type: will, result: negates, dc: 20 + @con }
        partial: true
        duration: { kind: timed, length: 1d6 + 6, unit: round }
  - slug: frightful-presence
    note:
      Within 180 ft; DC 25. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 180, centred: true }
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
      (Reflex DC 25 negates), and take 2d8+12 damage each round that they stay so.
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
