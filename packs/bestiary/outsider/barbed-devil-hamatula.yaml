name: Barbed Devil (Hamatula)
type: npc
slug: barbed-devil-hamatula
icon: spiked-armor
description: A sentry devil covered in spines, which hugs its foes onto them.
printed:
  cr: 11
  size: medium
  creatureType: outsider
  subtypes: [evil, extraplanar, lawful, devil]
  alignment: le
  languages: Celestial, Draconic, Infernal
  hitDice: [{ count: 12, die: 8 }]
  hp: 126
  initiative: 6
  speed: { land: 30 }
  space: 5
  ac: { total: 29, touch: 16, flatFooted: 23, parts: [{ value: 13, source: natural }] }
  bab: 12
  grapple: 22
  attack: [{ name: claw, bonus: [18], dice: 2d8, flat: 6, plus: [fear] }]
  fullAttack: [[{ name: claw, count: 2, bonus: [18], dice: 2d8, flat: 6, plus: [fear] }]]
  saves: { fort: 14, ref: 14, will: 12 }
  abilities: { str: 23, dex: 23, con: 23, int: 12, wis: 14, cha: 18 }
  skills:
    concentration: 21
    diplomacy: 6
    hide: 21
    intimidate: 19
    knowledge-arcana: 16
    listen: 19
    move-silently: 21
    search: 16
    sense-motive: 17
    spot: 19
    survival: 2
  feats: [Alertness, Cleave, Improved Grapple, Iron Will, Power Attack]
  modifiers:
    - { stat: dr.good, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.fire }
    - { stat: immune.poison }
    - { stat: resist.acid, value: 10 }
    - { stat: resist.cold, value: 10 }
    - { stat: sr, value: 23 }
  spellLike:
    - grants:
        - { spell: teleport-greater, casterLevel: 12, note: self and 50 lb only }
        - { spell: hold-person, casterLevel: 12, dc: 16 }
        - { spell: major-image, casterLevel: 12, dc: 17 }
        - { spell: scorching-ray, casterLevel: 12, note: 2 rays only }
        - { spell: orders-wrath, perDay: 1, casterLevel: 12, dc: 18 }
        - { spell: unholy-blight, perDay: 1, casterLevel: 12, dc: 18 }
items:
  - { slug: telepathy, note: Range 100 feet. }
  - { slug: improved-grab, note: With a claw. }
  - slug: summon
    name: Summon Devil
    note: 1d6 bearded devils or one barbed devil (35%).
    actions: [{ cost: { by: uses }, traits: [summoning] }]
    uses: 1
  - name: Fear
    type: feat
    slug: fear
    icon: terror
    kind: special
    description: Whoever it hits is struck by [fear](slug:fear) (caster level 9, Will DC 20 negates). Pass or fail, that
      creature is then immune to this devil's fear for 24 hours, so use this on the first hit only.
    actions:
      - intent: harm
        time: free
        range: touch
        only: [vs:living]
        save: { type: will, result: negates, dc: 16 + @cha }
        traits: [fear, mind-affecting]
        effects:
          - { kind: lasting, conditions: [panicked], length: 9, unit: round }
  - name: Impale
    type: feat
    slug: impale
    icon: bestial-fangs
    kind: special
    description: A won grapple check deals a held foe 3d8+9 piercing damage.
    actions:
      - { intent: harm, time: free, range: touch, effects: [{ kind: damage, amount: 3d8+9, type: piercing }] }
  - name: Barbed Defense
    type: feat
    slug: barbed-defense
    icon: bestial-fangs
    kind: special
    description: Whoever hits it with a natural weapon, or a hand weapon without reach, takes 1d8+6 piercing and slashing damage.
    actions:
      # The barbs are supernatural, so they pass damage reduction as a spell does.
      - intent: harm
        time: free
        range: touch
        traits: [supernatural]
        effects: [{ kind: damage, amount: 1d8+6, type: piercing }]
      - rides: struck
        when: [melee, "!reach", manufactured|natural|unarmed]
        intent: harm
        traits: [supernatural]
        effects: [{ kind: damage, amount: 1d8+6, type: piercing }]
  - see-in-darkness
