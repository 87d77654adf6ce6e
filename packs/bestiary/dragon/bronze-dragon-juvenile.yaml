name: Bronze Dragon, Juvenile
type: npc
slug: bronze-dragon-juvenile
icon: sea-dragon
description: "A web-footed dragon of the coasts, slow to kill. It blinds foes with fog, or drives them off. This one is
  26 to 50 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those of
  the Animal, Law and Water domains. Its reach is 5 ft (10 ft with bite). It flies with poor maneuverability."
printed:
  cr: 9
  size: large
  creatureType: dragon
  subtypes: [water]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 15, die: 12 }]
  hp: 142
  initiative: 0
  speed: { land: 40, fly: 150, swim: 60 }
  space: 10
  ac: { total: 23, touch: 9, flatFooted: 23, parts: [{ value: 14, source: natural }] }
  bab: 15
  grapple: 23
  attack: [{ name: bite, bonus: [18], dice: 2d6, flat: 4 }]
  fullAttack:
    - - { name: bite, bonus: [18], dice: 2d6, flat: 4 }
      - { name: claw, count: 2, bonus: [13], dice: 1d8, flat: 2 }
      - { name: wing, count: 2, bonus: [13], dice: 1d6, flat: 2 }
      - { name: tail slap, bonus: [13], dice: 1d8, flat: 6 }
  saves: { fort: 12, ref: 9, will: 13 }
  abilities: { str: 19, dex: 10, con: 17, int: 18, wis: 19, cha: 18 }
  skills:
    listen: 24
    spot: 24
    search: 22
    disguise: 22
    survival: 22
    concentration: 21
    intimidate: 22
    sense-motive: 22
    diplomacy: 24
    knowledge-arcana: 22
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.electricity }
  spellLike: [{ grants: [{ spell: speak-with-animals, casterLevel: 4, dc: 15 }] }]
  casts:
    - class: sorcerer
      level: 3
      spells: [detect-magic, read-magic, mage-hand, ghost-sound, mage-armor, shield, magic-missile]
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 80-ft line that deals 8d6 electricity damage (Reflex DC 20 half), or a 40-ft cone of gas that makes
      creatures do nothing but move away for 1d6+4 rounds (Will DC 20 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Electricity
        intent: harm
        area: { shape: line, size: 80 }
        traits: [breath, electricity]
        save: { type: ref, result: half, dc: 17 + @con }
        effects: [{ kind: damage, amount: 8d6, type: electricity }]
      - name: Repulsion gas
        intent: harm
        area: { shape: cone, size: 40 }
        traits: [breath, mind-affecting, compulsion, enchantment]
        save: { type: will, result: negates, dc: 17 + @con }
        partial: true
        duration: { kind: timed, length: 1d6 + 4, unit: round }
  - slug: alternate-form
    note: Any animal or humanoid of up to Medium size, three times a day.
    uses: 3
    actions: [{ cost: { by: uses }, range: personal }]
  - keen-senses
  - breathes-water
  - blindsense
