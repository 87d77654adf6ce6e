name: Gold Dragon, Young
type: npc
slug: gold-dragon-young
icon: dragon-orb
description: "A whiskered, sage dragon that parleys first, and then fights with spells as much as with fire. This one is
  16 to 25 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those of
  the Law, Luck and Good domains. Its reach is 5 ft (10 ft with bite). It flies with poor maneuverability."
printed:
  cr: 9
  size: large
  creatureType: dragon
  subtypes: [fire]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 14, die: 12 }]
  hp: 133
  initiative: 0
  speed: { land: 60, fly: 200, swim: 60 }
  space: 10
  ac: { total: 22, touch: 9, flatFooted: 22, parts: [{ value: 13, source: natural }] }
  bab: 14
  grapple: 25
  attack: [{ name: bite, bonus: [20], dice: 2d6, flat: 7 }]
  fullAttack:
    - - { name: bite, bonus: [20], dice: 2d6, flat: 7 }
      - { name: claw, count: 2, bonus: [15], dice: 1d8, flat: 3 }
      - { name: wing, count: 2, bonus: [15], dice: 1d6, flat: 3 }
      - { name: tail slap, bonus: [15], dice: 1d8, flat: 10 }
  saves: { fort: 12, ref: 9, will: 12 }
  abilities: { str: 25, dex: 10, con: 17, int: 16, wis: 17, cha: 16 }
  skills:
    listen: 22
    spot: 22
    search: 20
    disguise: 20
    heal: 20
    concentration: 20
    intimidate: 20
    sense-motive: 20
    diplomacy: 22
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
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
    description:
      A 40-ft cone that deals 6d10 fire damage (Reflex DC 20 half), or a 40-ft cone of gas that deals 3 Strength
      damage (Fortitude DC 20 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Fire
        intent: harm
        area: { shape: cone, size: 40 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 17 + @con }
        effects: [{ kind: damage, amount: 6d10, type: fire }]
      - name: Weakening gas
        intent: harm
        area: { shape: cone, size: 40 }
        traits: [breath]
        save: { type: fort, result: negates, dc: 17 + @con }
        effects: [{ kind: ability, ability: str, amount: 3 }]
  - slug: alternate-form
    note: Any animal or humanoid of up to Medium size, three times a day.
    uses: 3
    actions: [{ cost: { by: uses }, range: personal }]
  - keen-senses
  - breathes-water
  - blindsense
