name: Pit Fiend
type: npc
slug: pit-fiend
icon: tarot-15-the-devil
description: A lord of devils, cloaked in its own wings and in flame. It opens with overwhelming magic and then tears
  apart the wounded. Its reach is 10 ft. It flies with average maneuverability.
printed:
  cr: 20
  size: large
  creatureType: outsider
  subtypes: [evil, extraplanar, lawful, devil]
  alignment: le
  languages: Celestial, Draconic, Infernal
  hitDice: [{ count: 18, die: 8 }]
  hp: 225
  initiative: 12
  speed: { land: 40, fly: 60 }
  space: 10
  ac: { total: 40, touch: 17, flatFooted: 32, parts: [{ value: 23, source: natural }] }
  bab: 18
  grapple: 35
  attack: [{ name: claw, bonus: [30], dice: 2d8, flat: 13 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [30], dice: 2d8, flat: 13 }
      - { name: wing, count: 2, bonus: [28], dice: 2d6, flat: 6 }
      - { name: bite, bonus: [28], dice: 4d6, flat: 6, plus: [poison, disease] }
      - { name: tail slap, bonus: [28], dice: 2d8, flat: 6 }
  saves: { fort: 19, ref: 19, will: 21 }
  abilities: { str: 37, dex: 27, con: 27, int: 26, wis: 26, cha: 26 }
  skills:
    balance: 10
    bluff: 29
    climb: 34
    concentration: 29
    diplomacy: 10
    disguise: 29
    hide: 25
    intimidate: 31
    jump: 40
    knowledge-arcana: 29
    knowledge-nature: 10
    knowledge-planes: 29
    knowledge-religion: 29
    listen: 29
    move-silently: 29
    search: 29
    spellcraft: 31
    spot: 29
    survival: 8
    tumble: 31
  feats:
    - Cleave
    - Great Cleave
    - Improved Initiative
    - Iron Will
    - Multiattack
    - Power Attack
    - Quicken Spell-Like Ability (fireball)
  modifiers:
    - { stat: dr.good+silver, value: 15 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.fire }
    - { stat: immune.poison }
    - { stat: resist.acid, value: 10 }
    - { stat: resist.cold, value: 10 }
    - { stat: sr, value: 32 }
  spellLike:
    - grants:
        - { spell: blasphemy, casterLevel: 18, dc: 25 }
        - { spell: create-undead, casterLevel: 18 }
        - { spell: fireball, casterLevel: 18, dc: 21 }
        - { spell: dispel-magic-greater, casterLevel: 18 }
        - { spell: teleport-greater, casterLevel: 18, note: self and 50 lb only }
        - { spell: invisibility, casterLevel: 18 }
        - { spell: magic-circle-against-good, casterLevel: 18 }
        - { spell: hold-monster-mass, casterLevel: 18, dc: 27 }
        - { spell: persistent-image, casterLevel: 18, dc: 23 }
        - { spell: power-word-stun, casterLevel: 18 }
        - { spell: unholy-aura, casterLevel: 18, dc: 26 }
        - { spell: meteor-swarm, perDay: 1, casterLevel: 18, dc: 27 }
items:
  - { slug: telepathy, note: Range 100 feet. }
  - name: Fear Aura
    type: feat
    slug: fear-aura
    icon: terror
    kind: special
    description:
      As a free action it spreads [fear](slug:fear) for 20 feet around it (caster level 18, Will DC 27 negates).
      Devils are immune, and a success protects against this one for 24 hours.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 20, centred: true }
        only: [vs:living, "!vs:devil"]
        partial: true
        save: { type: will, result: negates, dc: 19 + @cha }
        traits: [fear, mind-affecting]
        effects:
          - { kind: lasting, conditions: [panicked], length: 18, unit: round }
  - slug: regeneration
    note: "5 a round. Lethal to it: good and silver. Spells and effects with the good descriptor also deal it real damage."
    modifiers: [{ stat: regeneration.good+silver, value: 5 }]
  - { slug: improved-grab, note: With its tail slap. }
  - slug: constrict
    note: 2d8+26 damage.
    actions: [{ intent: harm, time: free, effects: [{ kind: damage, amount: 2d8 + 26, type: bludgeoning }] }]
  - slug: venom
    note: "By bite. DC 27: first 1d6 Constitution damage, then death."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 19 + @con }
        effects:
          - { kind: ability, ability: con, amount: 1d6 }
          - { kind: kill, on: fail, later: { after: 1, unit: minute } }
  - slug: disease
    name: Devil Chills
    note: By bite. DC 27; incubates for 1d4 days; 1d4 Strength damage. Recovery takes three successful saves in a row.
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [disease]
        save: { type: fort, result: negates, dc: 19 + @con }
        partial: true
        effects: [{ kind: ability, ability: str, amount: 1d4, later: { after: 1d4, unit: day } }]
      - name: Daily save
        time: free
        range: unlimited
        intent: harm
        traits: [disease]
        save: { type: fort, result: negates, dc: 19 + @con }
        effects: [{ kind: ability, ability: str, amount: 1d4 }]
  - slug: summon
    name: Summon Devil
    note: Two lemures, bone devils or bearded devils, or one erinyes, horned devil or ice devil. It never fails.
    actions: [{ cost: { by: uses }, traits: [summoning] }]
    uses: 2
  - name: Wish
    type: feat
    slug: wish
    icon: sparkles
    kind: special
    description: Once a year it can make a wish.
    grants: [{ spell: wish, casterLevel: 20, innate: true, perDay: 1, note: once a year }]
  - see-in-darkness
