name: Black Dragon, Young Adult
type: npc
slug: black-dragon-young-adult
icon: spiked-dragon-head
description: A skull-faced dragon of the swamps, which ambushes from black water and spits acid. This one is 51 to 100
  years old. Its feats, skills and spells are one choice of many. Its reach is 5 ft (10 ft with bite). It flies with
  poor maneuverability.
printed:
  cr: 9
  size: large
  creatureType: dragon
  subtypes: [water]
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 16, die: 12 }]
  hp: 152
  initiative: 0
  speed: { land: 60, fly: 150, swim: 60 }
  space: 10
  ac: { total: 24, touch: 9, flatFooted: 24, parts: [{ value: 15, source: natural }] }
  bab: 16
  grapple: 24
  attack: [{ name: bite, bonus: [19], dice: 2d6, flat: 4 }]
  fullAttack:
    - - { name: bite, bonus: [19], dice: 2d6, flat: 4 }
      - { name: claw, count: 2, bonus: [14], dice: 1d8, flat: 2 }
      - { name: wing, count: 2, bonus: [14], dice: 1d6, flat: 2 }
      - { name: tail slap, bonus: [14], dice: 1d8, flat: 6 }
  saves: { fort: 13, ref: 10, will: 11 }
  abilities: { str: 19, dex: 10, con: 17, int: 12, wis: 13, cha: 12 }
  skills:
    listen: 22
    spot: 22
    search: 20
    hide: 15
    move-silently: 19
    concentration: 22
    intimidate: 20
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.acid }
    - { stat: dr.magic, value: 5 }
    - { stat: sr, value: 17 }
  spellLike: [{ grants: [{ spell: darkness, perDay: 3, casterLevel: 5, dc: 13, note: 50-ft radius }] }]
  casts:
    - class: sorcerer
      level: 1
      spells: [detect-magic, read-magic, mage-hand, ghost-sound, mage-armor, shield]
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 80-ft line that deals 10d4 acid damage (Reflex DC 21 half). It can breathe again after 1d4 rounds.
    actions:
      - intent: harm
        area: { shape: line, size: 80 }
        traits: [breath, acid]
        save: { type: ref, result: half, dc: 18 + @con }
        effects: [{ kind: damage, amount: 10d4, type: acid }]
  - slug: frightful-presence
    note:
      Within 150 ft; DC 19. Those who fail are panicked for 4d6 rounds if they have 4 Hit Dice or fewer, and otherwise
      shaken for as long. Dragons ignore it.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 150, centred: true }
        only: [vs:foe, "!vs:dragon"]
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 18 + @cha }
        effects:
          - { kind: lasting, conditions: [panicked], length: 4d6, unit: round, maxHd: 4 }
          - { kind: lasting, conditions: [shaken], length: 4d6, unit: round, minHd: 5, maxHd: "@level - 1" }
  - keen-senses
  - breathes-water
  - blindsense
