name: Frost Worm
type: npc
slug: frost-worm
icon: worm-mouth
description: A white worm 40 feet long that lurks under snow, freezes its prey in place with a trill, and feeds. Its reach is 10 ft.
printed:
  cr: 12
  size: huge
  creatureType: magical-beast
  subtypes: [cold]
  alignment: n
  hitDice: [{ count: 14, die: 10 }]
  hp: 147
  initiative: 4
  speed: { land: 30, burrow: 10 }
  space: 15
  ac: { total: 18, touch: 8, flatFooted: 18, parts: [{ value: 10, source: natural }] }
  bab: 14
  grapple: 30
  attack: [{ name: bite, bonus: [21], dice: 2d8, flat: 12, extra: [{ amount: 1d8, type: cold }] }]
  fullAttack: [[{ name: bite, bonus: [21], dice: 2d8, flat: 12, extra: [{ amount: 1d8, type: cold }] }]]
  saves: { fort: 14, ref: 9, will: 6 }
  abilities: { str: 26, dex: 10, con: 20, int: 2, wis: 11, cha: 11 }
  skills: { hide: 3, listen: 5, spot: 5 }
  feats: [Alertness, Improved Initiative, Improved Natural Attack (bite), Iron Will, Weapon Focus (bite)]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.cold }
    - { stat: sense.lowLight }
    - { stat: vulnerable.fire }
items:
  - name: Trill
    type: feat
    slug: trill
    icon: knockout
    kind: special
    description:
      Everyone but frost worms within 100 feet is stunned while it trills and for 1d4 rounds after (Will DC 17
      negates). A victim who is attacked, or shaken as a full-round action, saves again. A success protects against this
      worm for 24 hours.
    actions:
      - intent: harm
        area: { shape: burst, size: 100, centred: true }
        partial: true
        save: { type: will, result: negates, dc: 17 + @cha }
        traits: [sonic, mind-affecting, compulsion]
        effects: [{ kind: lasting, conditions: [stunned], length: 1d4 + 1, unit: round }]
  - name: Cold
    type: feat
    slug: cold
    icon: snowflake-2
    kind: special
    description: Its bite deals 1d8 extra cold damage, and whoever hits it unarmed or with a natural weapon takes the same.
    actions:
      - intent: harm
        time: free
        range: touch
        traits: [cold]
        effects: [{ kind: damage, amount: 1d8, type: cold }]
      - rides: struck
        when: [melee, natural|unarmed]
        intent: harm
        traits: [cold]
        effects: [{ kind: damage, amount: 1d8, type: cold }]
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: A 30-foot cone of 15d6 cold damage (Reflex DC 22 half), once an hour. Those held by its trill get no save.
    actions:
      - intent: harm
        area: { shape: cone, size: 30 }
        partial: true
        save: { type: ref, result: half, dc: 17 + @con }
        traits: [breath, cold]
        effects: [{ kind: damage, amount: 15d6, type: cold }]
  - name: Death Throes
    type: feat
    slug: death-throes
    icon: bright-explosion
    kind: special
    description: When it dies it shatters, dealing 12d6 cold and 8d6 piercing damage within 100 feet (Reflex DC 22 half).
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 100, centred: true }
        save: { type: ref, result: half, dc: 17 + @con }
        effects: [{ kind: damage, amount: 12d6, type: cold }, { kind: damage, amount: 8d6, type: piercing }]
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a +10 bonus on Hide checks in snow and ice.
    modifiers: [{ stat: skill.hide, value: 10, type: racial, note: in snow and ice }]
