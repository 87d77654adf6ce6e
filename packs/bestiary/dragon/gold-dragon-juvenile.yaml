name: Gold Dragon, Juvenile
type: npc
slug: gold-dragon-juvenile
icon: dragon-orb
description: "A whiskered, sage dragon that parleys first, and then fights with spells as much as with fire. This one is
  26 to 50 years old. Its feats, skills and spells are one choice of many: it can also learn cleric spells, and those of
  the Law, Luck and Good domains. Its reach is 5 ft (10 ft with bite). It flies with poor maneuverability."
printed:
  cr: 11
  size: large
  creatureType: dragon
  subtypes: [fire]
  alignment: lg
  languages: Draconic
  hitDice: [{ count: 17, die: 12 }]
  hp: 178
  initiative: 0
  speed: { land: 60, fly: 200, swim: 60 }
  space: 10
  ac: { total: 25, touch: 9, flatFooted: 25, parts: [{ value: 16, source: natural }] }
  bab: 17
  grapple: 30
  attack: [{ name: bite, bonus: [25], dice: 2d6, flat: 9 }]
  fullAttack:
    - - { name: bite, bonus: [25], dice: 2d6, flat: 9 }
      - { name: claw, count: 2, bonus: [20], dice: 1d8, flat: 4 }
      - { name: wing, count: 2, bonus: [20], dice: 1d6, flat: 4 }
      - { name: tail slap, bonus: [20], dice: 1d8, flat: 13 }
  saves: { fort: 14, ref: 10, will: 14 }
  abilities: { str: 29, dex: 10, con: 19, int: 18, wis: 19, cha: 18 }
  skills:
    listen: 26
    spot: 26
    search: 24
    disguise: 24
    heal: 24
    concentration: 24
    intimidate: 24
    sense-motive: 24
    diplomacy: 26
    knowledge-arcana: 24
  feats: [Flyby Attack, Blind-Fight, Alertness, Power Attack, Hover, Cleave]
  modifiers:
    - { stat: sense.blindsense, value: 60 }
    - { stat: sense.darkvision, value: 120 }
    - { stat: immune.sleep }
    - { stat: immune.paralysis }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
  spellLike: [{ grants: [{ spell: bless, perDay: 3, casterLevel: 4, dc: 15 }] }]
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
    description:
      A 40-ft cone that deals 8d10 fire damage (Reflex DC 22 half), or a 40-ft cone of gas that deals 4 Strength
      damage (Fortitude DC 22 negates). It can breathe again after 1d4 rounds.
    actions:
      - name: Fire
        intent: harm
        area: { shape: cone, size: 40 }
        traits: [breath, fire]
        save: { type: ref, result: half, dc: 18 + @con }
        effects: [{ kind: damage, amount: 8d10, type: fire }]
      - name: Weakening gas
        intent: harm
        area: { shape: cone, size: 40 }
        traits: [breath]
        save: { type: fort, result: negates, dc: 18 + @con }
        effects: [{ kind: ability, ability: str, amount: 4 }]
  - slug: alternate-form
    note: Any animal or humanoid of up to Medium size, three times a day.
    uses: 3
    actions: [{ cost: { by: uses }, range: personal }]
  - keen-senses
  - breathes-water
  - blindsense
