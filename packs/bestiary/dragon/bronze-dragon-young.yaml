name: Bronze Dragon, Young
type: npc
slug: bronze-dragon-young
icon: sea-dragon
description: "A web-footed dragon of the coasts, slow to kill. It blinds foes with fog, or drives them off. This one is
  16 to 25 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those of
  the Animal, Law and Water domains. It flies with poor maneuverability."
printed:
  cr: 7
  size: medium
  creatureType: dragon
  subtypes: [water]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 12, die: 12 }]
  hp: 102
  initiative: 0
  speed: { land: 40, fly: 150, swim: 60 }
  space: 5
  ac: { total: 21, touch: 10, flatFooted: 21, parts: [{ value: 11, source: natural }] }
  bab: 12
  grapple: 15
  attack: [{ name: bite, bonus: [15], dice: 1d8, flat: 3 }]
  fullAttack:
    - - { name: bite, bonus: [15], dice: 1d8, flat: 3 }
      - { name: claw, count: 2, bonus: [10], dice: 1d6, flat: 1 }
      - { name: wing, count: 2, bonus: [10], dice: 1d4, flat: 1 }
  saves: { fort: 10, ref: 8, will: 11 }
  abilities: { str: 17, dex: 10, con: 15, int: 16, wis: 17, cha: 16 }
  skills:
    listen: 20
    spot: 20
    search: 18
    disguise: 18
    survival: 18
    concentration: 17
    intimidate: 18
    sense-motive: 18
    diplomacy: 20
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.electricity }
  spellLike: [{ grants: [{ spell: speak-with-animals, casterLevel: 3, dc: 14 }] }]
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
    description: A 60-ft line that deals 6d6 electricity damage (Reflex DC 18 half), or a 30-ft cone of gas that makes
      creatures do nothing but move away for 1d6+3 rounds (Will DC 18 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Electricity
        intent: harm
        area: { shape: line, size: 60 }
        traits: [breath, electricity]
        save: { type: ref, result: half, dc: 16 + @con }
        effects: [{ kind: damage, amount: 6d6, type: electricity }]
      - name: Repulsion gas
        intent: harm
        area: { shape: cone, size: 30 }
        traits: [breath, mind-affecting, compulsion, enchantment]
        save: { type: will, result: negates, dc: 16 + @con }
        partial: true
        duration: { kind: timed, length: 1d6 + 3, unit: round }
  - slug: alternate-form
    note: Any animal or humanoid of up to Medium size, three times a day.
    uses: 3
    actions: [{ cost: { by: uses }, range: personal }]
  - keen-senses
  - breathes-water
  - blindsense
