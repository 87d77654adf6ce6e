name: Water Naga
type: npc
slug: water-naga
icon: sea-serpent
description: A human-faced river serpent that casts while all but submerged. It never uses fire.
printed:
  cr: 7
  size: large
  creatureType: aberration
  subtypes: [aquatic]
  alignment: n
  languages: Aquan, Common
  hitDice: [{ count: 7, die: 8 }]
  hp: 59
  initiative: 1
  speed: { land: 30, swim: 50 }
  space: 10
  ac: { total: 15, touch: 10, flatFooted: 14, parts: [{ value: 5, source: natural }] }
  bab: 5
  grapple: 12
  attack: [{ name: bite, bonus: [7], dice: 2d6, flat: 4, plus: [poison] }]
  fullAttack: [[{ name: bite, bonus: [7], dice: 2d6, flat: 4, plus: [poison] }]]
  saves: { fort: 6, ref: 5, will: 8 }
  abilities: { str: 16, dex: 13, con: 18, int: 10, wis: 17, cha: 15 }
  skills: { concentration: 12, listen: 7, spellcraft: 8, spot: 7, swim: 11 }
  feats: [Alertness, Combat Casting, Lightning Reflexes]
  bonusFeats: [Eschew Materials]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
  casts:
    - class: sorcerer
      level: 7
      spells:
        - acid-splash
        - daze
        - detect-magic
        - light
        - mage-hand
        - open-close
        - read-magic
        - expeditious-retreat
        - magic-missile
        - obscuring-mist
        - shield
        - true-strike
        - invisibility
        - acid-arrow
        - mirror-image
        - protection-from-energy
        - suggestion
items:
  - slug: venom
    note: "By bite. DC 17: first 1d8 Constitution damage, then 1d8 Constitution damage."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 13 + @con }
        effects:
          - { kind: ability, ability: con, amount: 1d8 }
          - { kind: ability, ability: con, amount: 1d8, on: fail, later: { after: 1, unit: minute } }
