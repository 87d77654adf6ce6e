name: Nightmare, Cauchemar
type: npc
slug: nightmare-cauchemar
icon: horse-head
description: A nightmare grown huge and crueller still, fit to carry a lord of fiends. Its reach is 10 ft. It flies with
  good maneuverability.
printed:
  cr: 11
  size: huge
  creatureType: outsider
  subtypes: [evil, extraplanar]
  alignment: ne
  hitDice: [{ count: 15, die: 8 }]
  hp: 172
  initiative: 6
  speed: { land: 40, fly: 90 }
  space: 15
  ac: { total: 26, touch: 10, flatFooted: 24, parts: [{ value: 16, source: natural }] }
  bab: 15
  grapple: 33
  attack: [{ name: hoof, bonus: [23], dice: 2d6, flat: 10, extra: [{ amount: 1d4, type: fire }] }]
  fullAttack:
    - - { name: hoof, count: 2, bonus: [23], dice: 2d6, flat: 10, extra: [{ amount: 1d4, type: fire }] }
      - { name: bite, bonus: [18], dice: 2d6, flat: 5 }
  saves: { fort: 16, ref: 11, will: 10 }
  abilities: { str: 31, dex: 14, con: 24, int: 16, wis: 12, cha: 12 }
  skills:
    bluff: 19
    concentration: 25
    diplomacy: 5
    disguise: 1
    intimidate: 21
    knowledge-arcana: 21
    knowledge-planes: 21
    listen: 21
    move-silently: 20
    search: 21
    sense-motive: 19
    spot: 21
    survival: 19
  feats: [Alertness, Cleave, Improved Initiative, Power Attack, Run, Track]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
  spellLike:
    - name: Astral Projection and Etherealness
      grants: [{ spell: astral-projection, casterLevel: 20 }, { spell: etherealness, casterLevel: 20 }]
items:
  - name: Flaming Hooves
    type: feat
    slug: flaming-hooves
    icon: hoof
    kind: special
    description: Its hooves set fire to anything that burns.
  - name: Smoke
    type: feat
    slug: smoke
    icon: smoke-bomb
    kind: special
    description:
      Once a round, as a free action, it snorts a 15-ft cone of smoke. Those inside have −2 on attacks and damage
      until 1d6 minutes after they leave it (Fortitude DC 24 negates). The smoke gives it concealment from 5 ft away and
      total concealment from 10 ft, and does not hinder its own sight.
    actions:
      - time: free
        area: { shape: cone, size: 15 }
        partial: true
        intent: harm
        perRound: true
        save: { type: fort, result: negates, dc: 17 + @con }
        effects:
          - kind: lasting
            modifiers: [{ stat: attack, value: -2 }, { stat: damage, value: -2 }]
            length: 1d6
            unit: minute
    modifiers:
      - { stat: missChance, value: 20 }
      - { stat: missChance, value: 50, when: ["!within:5"] }
