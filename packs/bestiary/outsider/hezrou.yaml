name: Hezrou
type: npc
slug: hezrou
icon: toad-teeth
description: A hulking, toadlike demon that wades into the thick of its enemies so that all of them must breathe its
  reek. Its reach is 10 ft.
printed:
  cr: 11
  size: large
  creatureType: outsider
  subtypes: [chaotic, extraplanar, evil, demon]
  alignment: ce
  languages: Abyssal, Celestial, Draconic
  hitDice: [{ count: 10, die: 8 }]
  hp: 138
  initiative: 0
  speed: { land: 30 }
  space: 10
  ac: { total: 23, touch: 9, flatFooted: 23, parts: [{ value: 14, source: natural }] }
  bab: 10
  grapple: 19
  attack: [{ name: bite, bonus: [14], dice: 4d4, flat: 5 }]
  fullAttack:
    - - { name: bite, bonus: [14], dice: 4d4, flat: 5 }
      - { name: claw, count: 2, bonus: [9], dice: 1d8, flat: 2 }
  saves: { fort: 16, ref: 7, will: 9 }
  abilities: { str: 21, dex: 10, con: 29, int: 14, wis: 14, cha: 18 }
  skills:
    climb: 18
    concentration: 22
    hide: 13
    escape-artist: 13
    intimidate: 17
    listen: 23
    move-silently: 13
    search: 15
    spellcraft: 15
    spot: 23
    survival: 2
    use-rope: 0
  feats: [Blind-Fight, Cleave, Power Attack, Toughness]
  modifiers:
    - { stat: dr.good, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.electricity }
    - { stat: immune.poison }
    - { stat: resist.acid, value: 10 }
    - { stat: resist.cold, value: 10 }
    - { stat: resist.fire, value: 10 }
    - { stat: sr, value: 19 }
  spellLike:
    - grants:
        - { spell: chaos-hammer, casterLevel: 13, dc: 18 }
        - { spell: teleport-greater, casterLevel: 13, note: self and 50 lb only }
        - { spell: unholy-blight, casterLevel: 13, dc: 18 }
        - { spell: blasphemy, perDay: 3, casterLevel: 13, dc: 21 }
        - { spell: gaseous-form, perDay: 3, casterLevel: 13 }
items:
  - { slug: telepathy, note: Range 100 feet. }
  - { slug: improved-grab, note: When both claws hit. }
  - slug: summon
    name: Summon Demon
    note: 4d10 dretches or one hezrou (35%).
    actions: [{ cost: { by: uses }, traits: [summoning] }]
    uses: 1
  - name: Stench
    type: feat
    slug: stench
    icon: poison-bottle
    kind: special
    description:
      While it fights, living creatures within 10 feet, other than demons, are nauseated until 1d4 rounds after
      they leave. A DC 24 Fortitude save leaves them only sickened while they stay, and safe from a new save against
      this hezrou for 24 hours. [Delay poison](slug:delay-poison) or [neutralize poison](slug:neutralize-poison) ends
      either.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 10, centred: true }
        only: [vs:living, "!vs:demon"]
        partial: true
        save: { type: fort, result: partial, dc: 15 + @con }
        traits: [poison]
        effects:
          - { kind: lasting, conditions: [nauseated], length: 1d4 + 1, unit: round }
          - { kind: lasting, conditions: [sickened], length: 1, unit: round, on: save }
