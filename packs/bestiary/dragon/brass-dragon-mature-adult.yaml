name: Brass Dragon, Mature Adult
type: npc
slug: brass-dragon-mature-adult
icon: dragon-head
description: "A talkative desert dragon, which would sooner put a guest to sleep than let the conversation end. This one
  is 201 to 400 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and
  those of the Chaos and Knowledge domains. Its reach is 10 ft (15 ft with bite). It flies with poor maneuverability."
printed:
  cr: 15
  size: huge
  creatureType: dragon
  subtypes: [fire]
  alignment: cg
  languages: Draconic
  hitDice: [{ count: 22, die: 12 }]
  hp: 253
  initiative: 0
  speed: { land: 60, fly: 200, burrow: 30 }
  space: 15
  ac: { total: 29, touch: 8, flatFooted: 29, parts: [{ value: 21, source: natural }] }
  bab: 22
  grapple: 38
  attack: [{ name: bite, bonus: [28], dice: 2d8, flat: 8 }]
  fullAttack:
    - - { name: bite, bonus: [28], dice: 2d8, flat: 8 }
      - { name: claw, count: 2, bonus: [23], dice: 2d6, flat: 4 }
      - { name: wing, count: 2, bonus: [23], dice: 1d8, flat: 4 }
      - { name: tail slap, bonus: [23], dice: 2d6, flat: 12 }
  saves: { fort: 18, ref: 13, will: 16 }
  abilities: { str: 27, dex: 10, con: 21, int: 16, wis: 17, cha: 16 }
  skills:
    listen: 30
    spot: 30
    search: 28
    bluff: 28
    gather-information: 28
    survival: 28
    concentration: 30
    intimidate: 30
    sense-motive: 28
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave, Wingover, Improved Sunder]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
    - { stat: dr.magic, value: 10 }
    - { stat: sr, value: 22 }
  spellLike:
    - grants:
        - { spell: speak-with-animals, casterLevel: 9, dc: 14 }
        - { spell: endure-elements, perDay: 3, casterLevel: 9, dc: 14, note: 70-ft radius }
        - { spell: suggestion, perDay: 1, casterLevel: 9, dc: 16 }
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
    description:
      A 100-ft line that deals 7d6 fire damage (Reflex DC 26 half), or a 50-ft cone of gas that puts creatures of
      any Hit Dice to sleep for 1d6+7 rounds (Will DC 26 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Fire
        intent: harm
        area: { shape: line, size: 100 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 21 + @con }
        effects: [{ kind: damage, amount: 7d6, type: fire }]
      - name: Sleep gas
        intent: harm
        area: { shape: cone, size: 50 }
        traits: [breath, sleep]
        save: { type: will, result: negates, dc: 21 + @con }
        effects: [{ kind: lasting, conditions: [asleep], length: 1d6 + 7, unit: round }]
  - slug: frightful-presence
    note:
      Within 210 ft; DC 24. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 210, centred: true }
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
      (Reflex DC 26 negates), and take 2d8+12 damage each round that they stay so.
    actions:
      - intent: harm
        targets: 36
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
        save: { type: ref, result: negates, dc: 21 + @con }
        partial: true
        effects:
          - { kind: damage, amount: 2d8 + @str * 3 / 2, type: bludgeoning }
          - { kind: lasting, conditions: [pinned] }
  - keen-senses
  - blindsense
