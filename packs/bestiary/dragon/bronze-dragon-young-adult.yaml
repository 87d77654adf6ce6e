name: Bronze Dragon, Young Adult
type: npc
slug: bronze-dragon-young-adult
icon: sea-dragon
description: "A web-footed dragon of the coasts, slow to kill. It blinds foes with fog, or drives them off. This one is
  51 to 100 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those
  of the Animal, Law and Water domains. Its reach is 5 ft (10 ft with bite). It flies with poor maneuverability."
printed:
  cr: 12
  size: large
  creatureType: dragon
  subtypes: [water]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 18, die: 12 }]
  hp: 189
  initiative: 0
  speed: { land: 40, fly: 150, swim: 60 }
  space: 10
  ac: { total: 26, touch: 9, flatFooted: 26, parts: [{ value: 17, source: natural }] }
  bab: 18
  grapple: 28
  attack: [{ name: bite, bonus: [23], dice: 2d6, flat: 6 }]
  fullAttack:
    - - { name: bite, bonus: [23], dice: 2d6, flat: 6 }
      - { name: claw, count: 2, bonus: [18], dice: 1d8, flat: 3 }
      - { name: wing, count: 2, bonus: [18], dice: 1d6, flat: 3 }
      - { name: tail slap, bonus: [18], dice: 1d8, flat: 9 }
  saves: { fort: 15, ref: 11, will: 15 }
  abilities: { str: 23, dex: 10, con: 19, int: 18, wis: 19, cha: 18 }
  skills:
    listen: 27
    spot: 27
    search: 25
    disguise: 25
    survival: 25
    concentration: 25
    intimidate: 25
    sense-motive: 25
    diplomacy: 27
    knowledge-arcana: 25
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave, Wingover]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.electricity }
    - { stat: dr.magic, value: 5 }
    - { stat: sr, value: 20 }
  spellLike: [{ grants: [{ spell: speak-with-animals, casterLevel: 5, dc: 15 }] }]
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
    description: A 80-ft line that deals 10d6 electricity damage (Reflex DC 23 half), or a 40-ft cone of gas that makes
      creatures do nothing but move away for 1d6+5 rounds (Will DC 23 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Electricity
        intent: harm
        area: { shape: line, size: 80 }
        traits: [breath, electricity]
        save: { type: ref, result: half, dc: 19 + @con }
        effects: [{ kind: damage, amount: 10d6, type: electricity }]
      - name: Repulsion gas
        intent: harm
        area: { shape: cone, size: 40 }
        traits: [breath, mind-affecting, compulsion, enchantment]
        save: { type: will, result: negates, dc: 19 + @con }
        partial: true
        duration: { kind: timed, length: 1d6 + 5, unit: round }
  - slug: frightful-presence
    note:
      Within 150 ft; DC 23. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 150, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 19 + @cha }
        effects:
          - { kind: lasting, conditions: [panicked], length: 4d6, unit: round, maxHd: 4 }
          - { kind: lasting, conditions: [shaken], length: 4d6, unit: round, minHd: 5, maxHd: "@level - 1" }
  - slug: alternate-form
    note: Any animal or humanoid of up to Medium size, three times a day.
    uses: 3
    actions: [{ cost: { by: uses }, range: personal }]
  - keen-senses
  - breathes-water
  - blindsense
