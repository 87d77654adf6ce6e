name: Androsphinx
type: npc
slug: androsphinx
icon: egyptian-sphinx
description: "A winged lion with the face of a bearded man: gruff, good-hearted and terrible when it roars. It flies
  with poor maneuverability."
printed:
  cr: 9
  size: large
  creatureType: magical-beast
  alignment: cg
  languages: Common, Draconic, Sphinx
  hitDice: [{ count: 12, die: 10 }]
  hp: 114
  initiative: 0
  speed: { land: 50, fly: 80 }
  space: 10
  ac: { total: 22, touch: 9, flatFooted: 22, parts: [{ value: 13, source: natural }] }
  bab: 12
  grapple: 23
  attack: [{ name: claw, bonus: [18], dice: 2d4, flat: 7 }]
  fullAttack: [[{ name: claw, count: 2, bonus: [18], dice: 2d4, flat: 7 }]]
  saves: { fort: 12, ref: 8, will: 7 }
  abilities: { str: 25, dex: 10, con: 19, int: 16, wis: 17, cha: 17 }
  skills: { intimidate: 17, knowledge-arcana: 18, listen: 18, spot: 18, survival: 18 }
  feats: [Alertness, Cleave, Great Cleave, Flyby Attack, Power Attack, Track]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }]
  casts:
    - class: cleric
      level: 6
      spells:
        - cure-minor-wounds
        - detect-magic
        - guidance
        - light
        - resistance
        - divine-favor
        - protection-from-evil
        - shield-of-faith
        - remove-fear
        - summon-monster-i
        - bulls-strength
        - remove-paralysis
        - resist-energy
        - shield-other
        - summon-monster-ii
        - cure-serious-wounds
        - daylight
        - invisibility-purge
        - searing-light
      domains: [good, healing]
items:
  - slug: rake
    note: +18 to hit, 2d4+3 damage each.
    actions:
      - intent: harm
        time: free
        attack: melee
        attackBonus: "@bab + @str - 1"
        shots: 2
        effects: [{ kind: damage, amount: 2d4 + @str / 2, type: slashing }]
  - name: Roar
    type: feat
    slug: roar
    icon: sonic-shout
    kind: special
    description: >-
      Three times a day it roars, each roar of a fight worse than the last. All DCs are 19, and androsphinxes are
      immune.


      1. All within 500 ft are panicked for 2d6 rounds, or shaken for 1 on a Will save.

      2. All within 250 ft are paralyzed for 1d4 rounds (Fortitude negates). Those within 90 ft are deafened for 2d6
      rounds, with no save.

      3. All within 250 ft lose 2d4 Strength for 2d4 rounds (Fortitude negates). Within 90 ft, Medium or smaller
      creatures fall and take 2d8 damage (Fortitude negates), and stone and crystal take 50 (Reflex negates for magic or
      carried items).
    uses: 3
    actions:
      - name: First roar
        cost: { by: uses }
        area: { shape: burst, size: 500, centred: true }
        only: [vs:living]
        intent: harm
        traits: [sonic, fear, mind-affecting]
        save: { type: will, result: partial, dc: 16 + @cha }
        effects:
          - { kind: lasting, conditions: [panicked], length: 2d6, unit: round }
          - { kind: lasting, conditions: [shaken], length: 1, unit: round, on: save }
      - name: Second roar
        cost: { by: uses }
        area: { shape: burst, size: 250, centred: true }
        intent: harm
        traits: [sonic, paralysis]
        save: { type: fort, result: negates, dc: 16 + @cha }
        effects: [{ kind: lasting, conditions: [paralyzed], length: 1d4, unit: round }]
      - name: Second roar, within 90 ft
        time: free
        area: { shape: burst, size: 90, centred: true }
        intent: harm
        traits: [sonic]
        effects: [{ kind: lasting, conditions: [deafened], length: 2d6, unit: round }]
      - name: Third roar
        cost: { by: uses }
        area: { shape: burst, size: 250, centred: true }
        intent: harm
        traits: [sonic]
        save: { type: fort, result: negates, dc: 16 + @cha }
        effects: [{ kind: lasting, modifiers: [{ stat: str, value: -2d4 }], length: 2d4, unit: round }]
      - name: Third roar, within 90 ft
        time: free
        area: { shape: burst, size: 90, centred: true }
        only: ["!vs:large", "!vs:huge", "!vs:gargantuan", "!vs:colossal"]
        partial: true
        intent: harm
        traits: [sonic]
        save: { type: fort, result: negates, dc: 16 + @cha }
        effects: [{ kind: damage, amount: 2d8 }, { kind: lasting, conditions: [prone] }]
  - pounce
