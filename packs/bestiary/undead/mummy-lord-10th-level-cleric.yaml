name: Mummy Lord, 10th-Level Cleric
type: npc
slug: mummy-lord-10th-level-cleric
icon: pharoah
description: A high priest entombed with its regalia, which has kept its spells through the centuries.
printed:
  cr: 15
  size: medium
  creatureType: undead
  alignment: le
  languages: Common
  hitDice: [{ count: 8, die: 12 }, { count: 10, die: 8 }]
  classes: { cleric: 10 }
  hp: 97
  initiative: 5
  speed: { land: 15, base: 20 }
  space: 5
  ac:
    total: 30
    touch: 11
    flatFooted: 29
    parts: [{ value: 10, source: natural }, { value: 9, source: +2 half-plate armor }]
  bab: 11
  grapple: 19
  attack: [{ name: slam, bonus: [20], dice: 1d6, flat: 12, threat: 19, plus: [mummy rot] }]
  fullAttack: [[{ name: slam, bonus: [20], dice: 1d6, flat: 12, threat: 19, plus: [mummy rot] }]]
  saves: { fort: 13, ref: 8, will: 20 }
  abilities: { str: 26, dex: 12, con: null, int: 8, wis: 20, cha: 17 }
  skills: { concentration: 8, knowledge-religion: 4, listen: 18, move-silently: 5, spot: 18 }
  feats:
    - Alertness
    - Combat Casting
    - Great Fortitude
    - Improved Critical (slam)
    - Improved Initiative
    - Weapon Focus (slam)
  modifiers:
    - { stat: dr.none, value: 5 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: resist.fire, value: 10 }
    - { stat: vulnerable.fire }
  casts:
    - class: cleric
      level: 10
      spells:
        - detect-magic
        - guidance
        - read-magic
        - resistance
        - virtue
        - bane
        - command
        - deathwatch
        - divine-favor
        - doom
        - sanctuary
        - shield-of-faith
        - bulls-strength
        - death-knell
        - hold-person
        - resist-energy
        - silence
        - spiritual-weapon
        - animate-dead
        - deeper-darkness
        - dispel-magic
        - invisibility-purge
        - searing-light
        - air-walk
        - dismissal
        - divine-power
        - giant-vermin
        - spell-immunity
        - insect-plague
        - slay-living
        - spell-resistance
        - symbol-of-pain
      domains: [death, protection]
items:
  - name: Despair
    type: feat
    slug: despair
    icon: despair
    kind: special
    description:
      Whoever sees it is paralyzed with fear for 1d4 rounds (Will DC 17 negates). Pass or fail, that mummy cannot
      do so to them again for 24 hours.
    actions:
      - time: free
        range: special
        targets: 50
        intent: harm
        traits: [fear, mind-affecting, paralysis]
        save: { type: will, result: negates, dc: 14 + @cha }
        effects: [{ kind: lasting, conditions: [paralyzed], length: 1d4, unit: round }]
  - name: Mummy Rot
    type: feat
    slug: mummy-rot
    icon: virus
    kind: special
    description: Its slam carries a cursed disease (Fortitude DC 17 negates). After 1 minute the victim takes 1d6
      Constitution and 1d6 Charisma damage, and again each day that it fails the save; no run of successes ends it.
      Healing spells on the victim need a DC 20 caster level check, until [remove curse](slug:remove-curse) or [break
      enchantment](slug:break-enchantment) makes the same check. Then magic can cure it like any disease. Those it kills
      crumble to dust.
    actions:
      - rides: hit
        when: [weapon:slam]
        partial: true
        intent: harm
        traits: [disease, curse]
        save: { type: fort, result: negates, dc: 14 + @cha }
        effects:
          - { kind: ability, ability: con, amount: 1d6, later: { after: 1, unit: minute } }
          - { kind: ability, ability: cha, amount: 1d6, later: { after: 1, unit: minute } }
      - name: Daily save
        time: free
        range: unlimited
        intent: harm
        traits: [disease, curse]
        save: { type: fort, result: negates, dc: 14 + @cha }
        effects: [{ kind: ability, ability: con, amount: 1d6 }, { kind: ability, ability: cha, amount: 1d6 }]
