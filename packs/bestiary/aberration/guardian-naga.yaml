name: Guardian Naga
type: npc
slug: guardian-naga
icon: cobra
description: A noble, human-faced serpent that watches over a sacred place and warns before it strikes. Its sorcery
  extends to cleric spells and the Good and Law domains.
printed:
  cr: 10
  size: large
  creatureType: aberration
  alignment: lg
  languages: Celestial, Common
  hitDice: [{ count: 11, die: 8 }]
  hp: 93
  initiative: 2
  speed: { land: 40 }
  space: 10
  ac: { total: 18, touch: 11, flatFooted: 16, parts: [{ value: 7, source: natural }] }
  bab: 8
  grapple: 17
  attack:
    - { name: bite, bonus: [12], dice: 2d6, flat: 7, plus: [poison] }
    - { name: spit, bonus: [9], ranged: true, touch: true, plus: [poison] }
  fullAttack:
    - [{ name: bite, bonus: [12], dice: 2d6, flat: 7, plus: [poison] }]
    - [{ name: spit, bonus: [9], ranged: true, touch: true, plus: [poison] }]
  saves: { fort: 7, ref: 7, will: 11 }
  abilities: { str: 21, dex: 14, con: 19, int: 16, wis: 19, cha: 18 }
  skills:
    bluff: 18
    concentration: 19
    listen: 13
    diplomacy: 8
    disguise: 4
    intimidate: 6
    sense-motive: 18
    spellcraft: 17
    spot: 13
  feats: [Alertness, Combat Casting, Dodge, Lightning Reflexes]
  bonusFeats: [Eschew Materials]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
  casts:
    - class: sorcerer
      level: 9
      spells:
        - cure-minor-wounds
        - daze
        - detect-magic
        - light
        - mage-hand
        - open-close
        - ray-of-frost
        - read-magic
        - cure-light-wounds
        - divine-favor
        - expeditious-retreat
        - mage-armor
        - magic-missile
        - detect-thoughts
        - restoration-lesser
        - see-invisibility
        - scorching-ray
        - cure-serious-wounds
        - dispel-magic
        - lightning-bolt
        - divine-power
        - invisibility-greater
items:
  - slug: venom
    note: "By bite or spit. DC 19: first 1d10 Constitution damage, then 1d10 Constitution damage."
    actions:
      - rides: hit
        when: [weapon:bite|weapon:spit]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 15 + @con }
        effects:
          - { kind: ability, ability: con, amount: 1d10 }
          - { kind: ability, ability: con, amount: 1d10, on: fail, later: { after: 1, unit: minute } }
  - name: Spit
    type: feat
    slug: spit
    icon: snake-tongue
    kind: special
    description: As a standard action it spits its poison up to 30 ft, as a ranged touch attack with no range penalty.
