name: Devourer
type: npc
slug: devourer
icon: ribcage
description: A withered giant of the Astral and Ethereal Planes. A tiny, writhing soul is caged in its ribs, and burns
  away to fuel its magic. Its reach is 10 ft.
printed:
  cr: 11
  size: large
  creatureType: undead
  subtypes: [extraplanar]
  alignment: ne
  languages: Common
  hitDice: [{ count: 12, die: 12 }]
  hp: 78
  initiative: 4
  speed: { land: 30 }
  space: 10
  ac: { total: 24, touch: 9, flatFooted: 24, parts: [{ value: 15, source: natural }] }
  bab: 6
  grapple: 19
  attack: [{ name: claw, bonus: [15], dice: 1d6, flat: 9 }]
  fullAttack: [[{ name: claw, count: 2, bonus: [15], dice: 1d6, flat: 9 }]]
  saves: { fort: 4, ref: 4, will: 11 }
  abilities: { str: 28, dex: 10, con: null, int: 16, wis: 16, cha: 17 }
  skills:
    climb: 24
    concentration: 18
    diplomacy: 5
    jump: 24
    listen: 18
    move-silently: 15
    search: 10
    sense-motive: 11
    spot: 18
    survival: 3
  feats: [Blind-Fight, Combat Casting, Combat Expertise, Improved Initiative, Weapon Focus (claw)]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sr, value: 21 }]
  spellLike:
    - grants:
        - { spell: confusion, casterLevel: 18, dc: 17 }
        - { spell: control-undead, casterLevel: 18, dc: 20 }
        - { spell: ghoul-touch, casterLevel: 18, dc: 15 }
        - { spell: planar-ally-lesser, casterLevel: 18 }
        - { spell: ray-of-enfeeblement, casterLevel: 18, dc: 14 }
        - { spell: spectral-hand, casterLevel: 18 }
        - { spell: suggestion, casterLevel: 18, dc: 16 }
        - { spell: true-seeing, casterLevel: 18 }
items:
  - slug: draining-touch
    note: By claw. 1 negative level; the later save is DC 19. Its [spectral hand](slug:spectral-hand) can deliver this too.
    actions:
      - rides: hit
        when: [weapon:claw, "!critical"]
        intent: harm
        only: [vs:living]
        traits: [energy-drain]
        effects: [{ kind: levels, amount: 1 }, { kind: temp, amount: 5, to: caster }]
        duration: { kind: timed, length: 1, unit: hour }
      - rides: hit
        when: [weapon:claw, critical]
        intent: harm
        only: [vs:living]
        traits: [energy-drain]
        effects:
          - { kind: levels, amount: 1 }
          - { kind: levels, amount: 1, when: ["!vs:elemental", "!vs:ooze", "!vs:plant", "!vs:swarm"] }
          - { kind: temp, amount: 10, to: caster }
        duration: { kind: timed, length: 1, unit: hour }
  - name: Trap Essence
    type: feat
    slug: trap-essence
    icon: bestial-fangs
    kind: special
    description: >-
      In place of its claws it makes one attack that deals no damage but kills (Fortitude DC 19 negates) and cages the
      soul. It holds one soul at a time, which cannot be raised until the devourer is destroyed or a [limited
      wish](slug:limited-wish), [wish](slug:wish) or [miracle](slug:miracle) frees it.


      Its spell-like abilities, one a round, draw on the soul: every five uses give it a negative level (Fortitude DC 19
      each, once freed), and it is destroyed when those equal its Hit Dice. A devourer is met with 3d4+3 levels in
      store.
    actions:
      - intent: harm
        range: touch
        attack: melee
        only: [vs:living]
        save: { type: fort, result: negates, dc: 16 + @cha }
        traits: [death]
        effects: [{ kind: kill }]
  - name: Spell Deflection
    type: feat
    slug: spell-deflection
    icon: sparkles
    kind: special
    description:
      "These spells, if they beat its spell resistance, strike the caged soul instead: any charm or compulsion,
      *banishment*, *chaos hammer*, *detect thoughts*, *dispel evil*, *fear*, *holy word*, *imprisonment*, *magic jar*,
      *maze* and *trap the soul*. One that removes the soul leaves it without spell-like abilities."
