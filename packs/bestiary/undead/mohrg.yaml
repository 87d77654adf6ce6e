name: Mohrg
type: npc
slug: mohrg
icon: skeleton-inside
description: The quick, bony corpse of an unrepentant murderer, with a long clawed tongue coiled in its ribs.
printed:
  cr: 8
  size: medium
  creatureType: undead
  alignment: ce
  hitDice: [{ count: 14, die: 12 }]
  hp: 91
  initiative: 9
  speed: { land: 30 }
  space: 5
  ac: { total: 23, touch: 14, flatFooted: 14, parts: [{ value: 9, source: natural }] }
  bab: 7
  grapple: 12
  attack:
    - { name: slam, bonus: [12], dice: 1d6, flat: 7 }
    - { name: tongue, bonus: [12], touch: true, plus: [paralysis] }
  fullAttack:
    - - { name: slam, bonus: [12], dice: 1d6, flat: 7 }
      - { name: tongue, bonus: [12], touch: true, plus: [paralysis] }
  saves: { fort: 4, ref: 10, will: 9 }
  abilities: { str: 21, dex: 19, con: null, int: 11, wis: 10, cha: 10 }
  skills: { climb: 13, hide: 21, listen: 11, move-silently: 21, spot: 15, swim: 9 }
  feats: [Alertness, Dodge, Improved Initiative, Lightning Reflexes, Mobility]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - { slug: improved-grab, note: "With its slam, against a foe of its size or smaller." }
  - name: Paralyzing Touch
    type: feat
    slug: paralyzing-touch
    icon: tongue
    kind: special
    description: Its tongue paralyzes for 1d4 minutes (Fortitude DC 17 negates).
    actions:
      - rides: hit
        when: [weapon:tongue]
        intent: harm
        traits: [paralysis]
        save: { type: fort, result: negates, dc: 17 + @cha }
        effects: [{ kind: lasting, conditions: [paralyzed], length: 1d4, unit: minute }]
  - { slug: create-spawn, note: Anything it kills rises in 1d4 days as a zombie that obeys it. }
