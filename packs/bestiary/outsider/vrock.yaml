name: Vrock
type: npc
slug: vrock
icon: vulture
description: A vulture demon that dives into melee whatever the odds, shrieking and shedding spores. Its reach is 10 ft.
  It flies with average maneuverability.
printed:
  cr: 9
  size: large
  creatureType: outsider
  subtypes: [chaotic, extraplanar, evil, demon]
  alignment: ce
  languages: Abyssal, Celestial, Draconic
  hitDice: [{ count: 10, die: 8 }]
  hp: 115
  initiative: 2
  speed: { land: 30, fly: 50 }
  space: 10
  ac: { total: 22, touch: 11, flatFooted: 20, parts: [{ value: 11, source: natural }] }
  bab: 10
  grapple: 20
  attack: [{ name: claw, bonus: [15], dice: 2d6, flat: 6 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [15], dice: 2d6, flat: 6 }
      - { name: bite, bonus: [13], dice: 1d8, flat: 3 }
      - { name: talon, count: 2, bonus: [13], dice: 1d6, flat: 3 }
  saves: { fort: 14, ref: 9, will: 10 }
  abilities: { str: 23, dex: 15, con: 25, int: 14, wis: 16, cha: 16 }
  skills:
    concentration: 20
    diplomacy: 5
    hide: 11
    intimidate: 16
    knowledge-arcana: 15
    listen: 24
    move-silently: 15
    search: 15
    sense-motive: 16
    spellcraft: 15
    spot: 24
    survival: 3
  feats: [Cleave, Combat Reflexes, Multiattack, Power Attack]
  modifiers:
    - { stat: dr.good, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.electricity }
    - { stat: immune.poison }
    - { stat: resist.acid, value: 10 }
    - { stat: resist.cold, value: 10 }
    - { stat: resist.fire, value: 10 }
    - { stat: sr, value: 17 }
  spellLike:
    - grants:
        - { spell: mirror-image, casterLevel: 12 }
        - { spell: telekinesis, casterLevel: 12, dc: 18 }
        - { spell: teleport-greater, casterLevel: 12, note: self and 50 lb only }
        - { spell: heroism, perDay: 1, casterLevel: 12 }
items:
  - { slug: telepathy, note: Range 100 feet. }
  - slug: summon
    name: Summon Demon
    note: 2d10 dretches or one vrock (35%).
    actions: [{ cost: { by: uses }, traits: [summoning] }]
    uses: 1
  - name: Dance of Ruin
    type: feat
    slug: dance-of-ruin
    icon: bestial-fangs
    kind: special
    description:
      If three or more vrocks dance in a ring for 3 rounds, everyone but demons within 100 feet takes 20d6 damage
      (Reflex DC 18 half). Stunning, paralyzing or killing a dancer ends it.
    actions:
      - intent: harm
        time: round
        timeCount: 3
        area: { shape: burst, size: 100, centred: true }
        partial: true
        save: { type: ref, result: half, dc: 15 + @cha }
        effects: [{ kind: damage, amount: 20d6 }]
        only: ["!vs:demon"]
  - name: Spores
    type: feat
    slug: spores
    icon: spotted-mushroom
    kind: special
    description:
      Every 3 rounds, as a free action, it deals 1d8 damage to adjacent creatures, then 1d4 a round for 10 rounds
      as the spores take root. [Bless](slug:bless), [neutralize poison](slug:neutralize-poison), [remove
      disease](slug:remove-disease) or holy water kills them; [delay poison](slug:delay-poison) pauses them.
    actions:
      - intent: harm
        time: free
        feet: 5
        targets: 12
        range: feet
        effects:
          - { kind: damage, amount: 1d8 }
          - { kind: damage, amount: 1d4, later: { after: 1, unit: round, times: 10 } }
  - name: Stunning Screech
    type: feat
    slug: stunning-screech
    icon: knockout
    kind: special
    description: Once an hour it stuns everyone but demons within 30 feet for 1 round (Fortitude DC 22 negates).
    actions:
      - intent: harm
        area: { shape: burst, size: 30, centred: true }
        save: { type: fort, result: negates, dc: 15 + @con }
        effects: [{ kind: lasting, conditions: [stunned], length: 1, unit: round }]
        only: ["!vs:demon"]
