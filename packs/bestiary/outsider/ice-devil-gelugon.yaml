name: Ice Devil (Gelugon)
type: npc
slug: ice-devil-gelugon
icon: praying-mantis
description: A twelve-foot, insectile commander of devils, whose spear and tail numb with cold. It fights only when that
  serves its plans. Its reach is 10 ft.
printed:
  cr: 13
  size: large
  creatureType: outsider
  subtypes: [evil, extraplanar, lawful, devil]
  alignment: le
  languages: Celestial, Draconic, Infernal
  hitDice: [{ count: 14, die: 8 }]
  hp: 147
  initiative: 5
  speed: { land: 40 }
  space: 10
  ac: { total: 32, touch: 14, flatFooted: 27, parts: [{ value: 18, source: natural }] }
  bab: 14
  grapple: 24
  attack:
    - { name: spear, bonus: [20], dice: 2d6, flat: 9, multiplier: 3, plus: [slow] }
    - { name: claw, bonus: [19], dice: 1d10, flat: 6 }
  fullAttack:
    - - { name: spear, bonus: [20, 15, 10], dice: 2d6, flat: 9, multiplier: 3, plus: [slow] }
      - { name: bite, bonus: [14], dice: 2d6, flat: 3 }
      - { name: tail, bonus: [14], dice: 3d6, flat: 3, plus: [slow] }
    - - { name: claw, count: 2, bonus: [19], dice: 1d10, flat: 6 }
      - { name: bite, bonus: [14], dice: 2d6, flat: 3 }
      - { name: tail, bonus: [14], dice: 3d6, flat: 3, plus: [slow] }
  saves: { fort: 15, ref: 14, will: 15 }
  abilities: { str: 23, dex: 21, con: 23, int: 22, wis: 22, cha: 20 }
  skills:
    bluff: 22
    climb: 23
    concentration: 23
    diplomacy: 9
    disguise: 5
    intimidate: 24
    jump: 27
    knowledge-arcana: 23
    knowledge-planes: 23
    knowledge-religion: 23
    listen: 25
    move-silently: 22
    search: 23
    sense-motive: 23
    spellcraft: 23
    spot: 25
    survival: 6
  feats: [Alertness, Cleave, Combat Reflexes, Power Attack, Weapon Focus (spear)]
  modifiers:
    - { stat: dr.good, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.fire }
    - { stat: immune.poison }
    - { stat: resist.acid, value: 10 }
    - { stat: resist.cold, value: 10 }
    - { stat: sr, value: 25 }
  spellLike:
    - grants:
        - { spell: cone-of-cold, casterLevel: 13, dc: 20 }
        - { spell: fly, casterLevel: 13 }
        - { spell: ice-storm, casterLevel: 13, dc: 19 }
        - { spell: teleport-greater, casterLevel: 13, note: self and 50 lb only }
        - { spell: persistent-image, casterLevel: 13, dc: 20 }
        - { spell: unholy-aura, casterLevel: 13, dc: 23 }
        - { spell: wall-of-ice, casterLevel: 13, dc: 19 }
items:
  - { slug: telepathy, note: Range 100 feet. }
  - name: Fear Aura
    type: feat
    slug: fear-aura
    icon: terror
    kind: special
    description:
      As a free action it spreads [fear](slug:fear) for 10 feet around it (caster level 13, Will DC 22 negates).
      Devils are immune, and a success protects against this one for 24 hours.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 10, centred: true }
        only: [vs:living, "!vs:devil"]
        partial: true
        save: { type: will, result: negates, dc: 17 + @cha }
        traits: [fear, mind-affecting]
        effects:
          - { kind: lasting, conditions: [panicked], length: 13, unit: round }
  - slug: regeneration
    note: "5 a round. Lethal to it: good. Spells and effects with the good descriptor also deal it real damage."
    modifiers: [{ stat: regeneration.good, value: 5 }]
  - name: Slow
    type: feat
    slug: slow
    icon: snail
    kind: special
    description: A hit with its spear or tail [slows](slug:slow) the foe for 1d6 rounds (Fortitude DC 23 negates).
    actions:
      - intent: harm
        partial: true
        save: { type: fort, result: negates, dc: 17 + @con }
        traits: [binding]
        rides: hit
        when: [weapon:spear|weapon:tail]
        effects:
          - { kind: remove, spells: [haste] }
          - kind: lasting
            modifiers:
              - { stat: attack, value: -1 }
              - { stat: ac, value: -1 }
              - { stat: ref, value: -1 }
              - { stat: halfSpeed }
            length: 1d6
            unit: round
  - slug: summon
    name: Summon Devil
    note: 2d10 lemures, 1d6 bearded devils or 2d4 bone devils (50%), or one ice devil (20%).
    actions: [{ cost: { by: uses }, traits: [summoning] }]
    uses: 1
  - see-in-darkness
