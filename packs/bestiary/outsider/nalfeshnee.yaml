name: Nalfeshnee
type: npc
slug: nalfeshnee
icon: boar-tusks
description: A bloated demon, part ape and part boar, borne on absurdly small wings. It dazes its foes and butchers them
  at leisure. Its reach is 15 ft. It flies with poor maneuverability.
printed:
  cr: 14
  size: huge
  creatureType: outsider
  subtypes: [chaotic, extraplanar, evil, demon]
  alignment: ce
  languages: Abyssal, Celestial, Draconic
  hitDice: [{ count: 14, die: 8 }]
  hp: 175
  initiative: 1
  speed: { land: 30, fly: 40 }
  space: 15
  ac: { total: 27, touch: 9, flatFooted: 26, parts: [{ value: 18, source: natural }] }
  bab: 14
  grapple: 29
  attack: [{ name: bite, bonus: [20], dice: 2d8, flat: 7 }]
  fullAttack:
    - - { name: bite, bonus: [20], dice: 2d8, flat: 7 }
      - { name: claw, count: 2, bonus: [17], dice: 1d8, flat: 3 }
  saves: { fort: 17, ref: 10, will: 15 }
  abilities: { str: 25, dex: 13, con: 27, int: 22, wis: 22, cha: 20 }
  skills:
    bluff: 22
    concentration: 25
    diplomacy: 26
    disguise: 5
    hide: 10
    intimidate: 22
    knowledge-arcana: 23
    listen: 31
    move-silently: 18
    search: 23
    sense-motive: 23
    spellcraft: 25
    spot: 31
    survival: 6
    use-magic-device: 22
  feats: [Cleave, Improved Bull Rush, Multiattack, Power Attack, Weapon Focus (bite)]
  modifiers:
    - { stat: dr.good, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.electricity }
    - { stat: immune.poison }
    - { stat: resist.acid, value: 10 }
    - { stat: resist.cold, value: 10 }
    - { stat: resist.fire, value: 10 }
    - { stat: sr, value: 22 }
  spellLike:
    - grants:
        - { spell: call-lightning, casterLevel: 12, dc: 18 }
        - { spell: feeblemind, casterLevel: 12, dc: 20 }
        - { spell: dispel-magic-greater, casterLevel: 12 }
        - { spell: slow, casterLevel: 12, dc: 18 }
        - { spell: teleport-greater, casterLevel: 12, note: self and 50 lb only }
        - { spell: unholy-aura, casterLevel: 12, dc: 23 }
items:
  - { slug: telepathy, note: Range 100 feet. }
  - name: True Seeing
    type: feat
    slug: true-seeing
    icon: all-seeing-eye
    kind: special
    description: It always has [true seeing](slug:true-seeing) (caster level 14).
    modifiers: [{ stat: seeInvisible }, { stat: trueSight }]
  - name: Smite
    type: feat
    slug: smite
    icon: bestial-fangs
    kind: special
    description:
      Three times a day it kindles an unholy rainbow, which bursts a round later. Everyone but demons within 60
      feet is dazed for 1d10 rounds (Will DC 22 negates).
    actions:
      - intent: harm
        area: { shape: burst, size: 60, centred: true }
        partial: true
        save: { type: will, result: negates, dc: 17 + @cha }
        cost: { by: uses }
        effects: [{ kind: lasting, conditions: [dazed], length: 1d10, unit: round }]
        only: ["!vs:demon"]
    uses: 3
  - slug: summon
    name: Summon Demon
    note: 1d4 vrocks, 1d4 hezrous or one glabrezu (50%), or one nalfeshnee (20%).
    actions: [{ cost: { by: uses }, traits: [summoning] }]
    uses: 2
