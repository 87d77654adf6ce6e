name: Cloaker
type: npc
slug: cloaker
icon: manta-ray
description: A flying ray that hangs like a black cloak until it unfurls. It scatters groups with its moan and wraps up
  whoever is left. Its reach is 10 ft (5 ft with bite). It flies with average maneuverability.
printed:
  cr: 5
  size: large
  creatureType: aberration
  alignment: cn
  languages: Undercommon
  hitDice: [{ count: 6, die: 8 }]
  hp: 45
  initiative: 7
  speed: { land: 10, fly: 40 }
  space: 10
  ac: { total: 19, touch: 12, flatFooted: 16, parts: [{ value: 7, source: natural }] }
  bab: 4
  grapple: 13
  attack: [{ name: tail slap, bonus: [8], dice: 1d6, flat: 5 }]
  fullAttack:
    - [{ name: tail slap, bonus: [8], dice: 1d6, flat: 5 }, { name: bite, bonus: [3], dice: 1d4, flat: 2 }]
  saves: { fort: 5, ref: 5, will: 7 }
  abilities: { str: 21, dex: 16, con: 17, int: 14, wis: 15, cha: 15 }
  skills: { hide: 8, listen: 13, move-silently: 12, spot: 13 }
  feats: [Alertness, Combat Reflexes, Improved Initiative]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - name: Moan
    type: feat
    slug: moan
    icon: terror
    kind: special
    description: >-
      It picks one of four notes (DC 15). Cloakers are immune, and a save protects against that note from this cloaker
      for 24 hours, except for stupor.


      - **Unnerve:** −2 on attacks and damage within 60 feet, with no save. After more than 6 rounds in a row, a failed
      Will save brings a defenseless trance until the moan stops.

      - **Fear:** within 30 feet, panicked for 2 rounds (Will).

      - **Nausea:** in a 30-foot cone, prone and nauseated for 1d4+1 rounds (Fortitude).

      - **Stupor:** one creature within 30 feet is [held](slug:hold-monster) for 5 rounds (Fortitude).
    actions:
      - intent: harm
        name: Unnerve
        area: { shape: burst, size: 60, centred: true }
        traits: [sonic, mind-affecting]
        effects:
          - kind: lasting
            modifiers: [{ stat: attack, value: -2 }, { stat: damage, value: -2 }]
            length: 1
            unit: round
      - intent: harm
        name: Trance
        area: { shape: burst, size: 60, centred: true }
        partial: true
        save: { type: will, result: negates, dc: 13 + @cha }
        traits: [sonic, mind-affecting]
        effects: [{ kind: lasting, modifiers: [{ stat: noActions }, { stat: noDex }], length: 1, unit: round }]
      - intent: harm
        name: Fear
        area: { shape: burst, size: 30, centred: true }
        save: { type: will, result: negates, dc: 13 + @cha }
        traits: [sonic, mind-affecting, fear]
        effects: [{ kind: lasting, conditions: [panicked], length: 2, unit: round }]
      - intent: harm
        name: Nausea
        area: { shape: cone, size: 30 }
        save: { type: fort, result: negates, dc: 13 + @cha }
        traits: [sonic, mind-affecting]
        effects:
          - { kind: lasting, conditions: [prone] }
          - { kind: lasting, conditions: [nauseated], length: 1d4 + 1, unit: round }
      - intent: harm
        name: Stupor
        feet: 30
        only: [vs:living]
        save: { type: fort, result: negates, dc: 13 + @cha }
        traits: [sonic, mind-affecting, paralysis]
        range: feet
        effects: [{ kind: lasting, conditions: [paralyzed], length: 5, unit: round }]
  - name: Engulf
    type: feat
    slug: engulf
    icon: sparkles
    kind: special
    description:
      As a standard action it grapples a Medium or smaller foe without provoking an attack. While it holds on, it
      bites that foe at +4 and can lash others with its tail. Damage dealt to it is split evenly with the victim.
    modifiers: [{ stat: attack, value: 4, when: [weapon:bite], note: against an engulfed foe }]
  - name: Shadow Shift
    type: feat
    slug: shadow-shift
    icon: sparkles
    kind: special
    description: Among shadows it can gain a 20% miss chance for 1d4 rounds, or make mirror images or a silent image.
    actions:
      - intent: help
        range: personal
        name: Obscure vision
        effects: [{ kind: lasting, modifiers: [{ stat: missChance, value: 20 }], length: 1d4, unit: round }]
    grants:
      - { spell: mirror-image, casterLevel: 6, innate: true }
      - { spell: silent-image, casterLevel: 6, innate: true, dc: 15 }
