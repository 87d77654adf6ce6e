name: Djinni
type: npc
slug: djinni
icon: djinn
description: A genie of the air, who scorns brawling and prefers illusion, flight and wind. One in a hundred is a noble
  who grants its captor three wishes. Its reach is 10 ft. It flies with perfect maneuverability.
printed:
  cr: 5
  size: large
  creatureType: outsider
  subtypes: [air, extraplanar]
  alignment: cg
  languages: Auran, Celestial, Common, Ignan
  hitDice: [{ count: 7, die: 8 }]
  hp: 45
  initiative: 8
  speed: { land: 20, fly: 60 }
  space: 10
  ac: { total: 16, touch: 13, flatFooted: 12, parts: [{ value: 3, source: natural }] }
  bab: 7
  grapple: 15
  attack: [{ name: slam, bonus: [10], dice: 1d8, flat: 4 }]
  fullAttack: [[{ name: slam, count: 2, bonus: [10], dice: 1d8, flat: 4 }]]
  saves: { fort: 7, ref: 9, will: 7 }
  abilities: { str: 18, dex: 19, con: 14, int: 14, wis: 15, cha: 15 }
  skills:
    appraise: 12
    concentration: 12
    craft-weaponsmithing: 12
    diplomacy: 4
    escape-artist: 14
    knowledge-arcana: 12
    listen: 12
    move-silently: 14
    sense-motive: 12
    spellcraft: 12
    spot: 12
    use-rope: 4
  feats: [Combat Casting, Combat Reflexes, Dodge]
  bonusFeats: [Improved Initiative]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: immune.acid }]
  spellLike:
    - grants:
        - { spell: invisibility, casterLevel: 20, note: self only }
        - { spell: create-food-and-water, perDay: 1, casterLevel: 20 }
        - { spell: create-water, perDay: 1, casterLevel: 20, note: makes wine }
        - { spell: major-creation, perDay: 1, casterLevel: 20, note: vegetable matter is permanent }
        - { spell: persistent-image, perDay: 1, casterLevel: 20, dc: 17 }
        - { spell: wind-walk, perDay: 1, casterLevel: 20 }
        - { spell: gaseous-form, perDay: 1, casterLevel: 20, note: self; up to 1 hour }
items:
  - { slug: telepathy, note: Range 100 feet. }
  - name: Plane Shift
    type: feat
    slug: plane-shift
    icon: magic-portal
    kind: special
    description: It can take itself and eight others who link hands to the Material, Astral or an elemental plane.
    grants: [{ spell: plane-shift, casterLevel: 13, innate: true }]
  - name: Whirlwind
    type: feat
    slug: whirlwind
    icon: tornado
    kind: special
    description: >-
      Once every 10 minutes it becomes a whirlwind 10 to 50 feet tall for up to 7 rounds. It moves at its fly speed,
      provokes no attacks and makes none. A smaller creature it touches takes 3d6 damage (Reflex DC 20 negates), and is
      swept up unless it makes a second save.


      Those caught take 1d8 a round, have −4 Dexterity and −2 on attacks, and need Concentration (DC 15 + spell level)
      to cast. Fliers can save each round to get out. Touching the ground raises a cloud half as wide as it is tall,
      which hides everything beyond 5 feet.
    actions:
      - intent: harm
        name: Batter
        time: free
        range: touch
        targets: 20
        save: { type: ref, result: negates, dc: 16 + @str }
        effects: [{ kind: damage, amount: 3d6 }]
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium]
      - intent: harm
        name: Sweep up
        time: free
        range: touch
        targets: 20
        partial: true
        save: { type: ref, result: negates, dc: 16 + @str }
        effects:
          - kind: lasting
            modifiers: [{ stat: dex, value: -4 }, { stat: attack, value: -2 }, { stat: immobile }]
            length: 1
            unit: round
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium]
      - intent: harm
        name: A round inside
        time: free
        range: touch
        targets: 20
        effects:
          - { kind: damage, amount: 1d8 }
          - kind: lasting
            modifiers: [{ stat: dex, value: -4 }, { stat: attack, value: -2 }, { stat: immobile }]
            length: 1
            unit: round
  - air-mastery
