name: Horned Devil (Cornugon)
type: npc
slug: horned-devil-cornugon
icon: horned-skull
description: A scaled, winged champion of Hell. It singles out the strongest foe, stuns it with a spiked chain, and
  seldom retreats. Its reach is 10 ft (20 ft with spiked chain). It flies with average maneuverability.
printed:
  cr: 16
  size: large
  creatureType: outsider
  subtypes: [evil, extraplanar, lawful, devil]
  alignment: le
  languages: Celestial, Draconic, Infernal
  hitDice: [{ count: 15, die: 8 }]
  hp: 172
  initiative: 7
  speed: { land: 20, fly: 50 }
  space: 10
  ac: { total: 35, touch: 16, flatFooted: 28, parts: [{ value: 19, source: natural }] }
  bab: 15
  grapple: 29
  attack:
    - { name: spiked chain, bonus: [25], dice: 2d6, flat: 15, plus: [stun] }
    - { name: claw, bonus: [24], dice: 2d6, flat: 10 }
    - { name: tail, bonus: [24], dice: 2d6, flat: 10, plus: [infernal wound] }
  fullAttack:
    - - { name: spiked chain, bonus: [25, 20, 15], dice: 2d6, flat: 15, plus: [stun] }
      - { name: bite, bonus: [22], dice: 2d8, flat: 5 }
      - { name: tail, bonus: [22], dice: 2d6, flat: 5, plus: [infernal wound] }
    - - { name: claw, count: 2, bonus: [24], dice: 2d6, flat: 10 }
      - { name: bite, bonus: [22], dice: 2d8, flat: 5 }
      - { name: tail, bonus: [22], dice: 2d6, flat: 5, plus: [infernal wound] }
  saves: { fort: 16, ref: 16, will: 15 }
  abilities: { str: 31, dex: 25, con: 25, int: 14, wis: 18, cha: 22 }
  skills:
    bluff: 24
    climb: 28
    concentration: 24
    diplomacy: 10
    disguise: 6
    hide: 21
    intimidate: 26
    listen: 22
    move-silently: 23
    search: 20
    sense-motive: 22
    spot: 22
    survival: 4
  feats: [Cleave, Improved Sunder, Iron Will, Multiattack, Power Attack, Weapon Focus (spiked chain)]
  modifiers:
    - { stat: dr.good+silver, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.fire }
    - { stat: immune.poison }
    - { stat: resist.acid, value: 10 }
    - { stat: resist.cold, value: 10 }
    - { stat: sr, value: 28 }
  spellLike:
    - grants:
        - { spell: dispel-chaos, casterLevel: 15, dc: 21 }
        - { spell: dispel-good, casterLevel: 15, dc: 21 }
        - { spell: magic-circle-against-good, casterLevel: 15 }
        - { spell: teleport-greater, casterLevel: 15, note: self and 50 lb only }
        - { spell: persistent-image, casterLevel: 15, dc: 21 }
        - { spell: fireball, perDay: 3, casterLevel: 15, dc: 19 }
        - { spell: lightning-bolt, perDay: 3, casterLevel: 15, dc: 19 }
items:
  - { slug: telepathy, note: Range 100 feet. }
  - name: Fear Aura
    type: feat
    slug: fear-aura
    icon: terror
    kind: special
    description:
      As a free action it spreads [fear](slug:fear) for 5 feet around it (caster level 15, Will DC 23 negates).
      Devils are immune, and a success protects against this one for 24 hours.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 5, centred: true }
        only: [vs:living, "!vs:devil"]
        partial: true
        save: { type: will, result: negates, dc: 17 + @cha }
        traits: [fear, mind-affecting]
        effects:
          - { kind: lasting, conditions: [panicked], length: 15, unit: round }
  - name: Infernal Wound
    type: feat
    slug: infernal-wound
    icon: bleeding-wound
    kind: special
    description: A wound from its tail does not heal naturally, and bleeds for 2 hit points a round. A DC 24 Heal check
      stops it, as does a cure or [heal](slug:heal) spell whose caster makes a DC 24 caster level check; otherwise the
      spell does nothing.
    actions:
      - intent: harm
        partial: true
        rides: hit
        when: [weapon:tail]
        effects: [{ kind: damage, amount: 2, later: { after: 1, unit: round, times: 100 } }]
  - slug: regeneration
    note: "5 a round. Lethal to it: good and silver. Spells and effects with the good descriptor also deal it real damage."
    modifiers: [{ stat: regeneration.good+silver, value: 5 }]
  - name: Stun
    type: feat
    slug: stun
    icon: knockout
    kind: special
    description: A hit with its spiked chain stuns for 1d4 rounds (Fortitude DC 27 negates).
    actions:
      - intent: harm
        save: { type: fort, result: negates, dc: 17 + @str }
        rides: hit
        when: [weapon:chain-spiked]
        effects: [{ kind: lasting, conditions: [stunned], length: 1d4, unit: round }]
  - slug: summon
    name: Summon Devil
    note: 2d10 lemures or 1d6 bearded devils (50%), 1d6 barbed devils (35%), or one horned devil (20%).
    actions: [{ cost: { by: uses }, traits: [summoning] }]
    uses: 1
  - see-in-darkness
