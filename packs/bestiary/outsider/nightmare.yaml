name: Nightmare
type: npc
slug: nightmare
icon: horse-head
description: A coal-black steed of the lower planes, with burning hooves and breath of brimstone. It flies with good
  maneuverability.
printed:
  cr: 5
  size: large
  creatureType: outsider
  subtypes: [evil, extraplanar]
  alignment: ne
  hitDice: [{ count: 6, die: 8 }]
  hp: 45
  initiative: 6
  speed: { land: 40, fly: 90 }
  space: 10
  ac: { total: 24, touch: 11, flatFooted: 22, parts: [{ value: 13, source: natural }] }
  bab: 6
  grapple: 14
  attack: [{ name: hoof, bonus: [9], dice: 1d8, flat: 4, extra: [{ amount: 1d4, type: fire }] }]
  fullAttack:
    - - { name: hoof, count: 2, bonus: [9], dice: 1d8, flat: 4, extra: [{ amount: 1d4, type: fire }] }
      - { name: bite, bonus: [4], dice: 1d8, flat: 2 }
  saves: { fort: 8, ref: 7, will: 6 }
  abilities: { str: 18, dex: 15, con: 16, int: 13, wis: 13, cha: 12 }
  skills:
    concentration: 12
    diplomacy: 3
    intimidate: 10
    knowledge-planes: 10
    listen: 12
    move-silently: 11
    search: 10
    sense-motive: 10
    spot: 12
    survival: 10
  feats: [Alertness, Improved Initiative, Run]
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
      until 1d6 minutes after they leave it (Fortitude DC 16 negates). The smoke gives it concealment from 5 ft away and
      total concealment from 10 ft, and does not hinder its own sight.
    actions:
      - time: free
        area: { shape: cone, size: 15 }
        partial: true
        intent: harm
        perRound: true
        save: { type: fort, result: negates, dc: 13 + @con }
        effects:
          - kind: lasting
            modifiers: [{ stat: attack, value: -2 }, { stat: damage, value: -2 }]
            length: 1d6
            unit: minute
    modifiers:
      - { stat: missChance, value: 20 }
      - { stat: missChance, value: 50, when: ["!within:5"] }
