name: Bebilith
type: npc
slug: bebilith
icon: long-legged-spider
description: A vast spider of the Abyss that preys on demons. It webs one victim off from the rest and tears open its
  armor. Its reach is 10 ft.
printed:
  cr: 10
  size: huge
  creatureType: outsider
  subtypes: [chaotic, extraplanar, evil, demon]
  alignment: ce
  languages: Understands Abyssal
  hitDice: [{ count: 12, die: 8 }]
  hp: 150
  initiative: 5
  speed: { land: 40, climb: 20 }
  space: 15
  ac: { total: 22, touch: 9, flatFooted: 21, parts: [{ value: 13, source: natural }] }
  bab: 12
  grapple: 29
  attack:
    - { name: bite, bonus: [19], dice: 2d6, flat: 9, plus: [poison] }
    - { name: web, bonus: [11], ranged: true, touch: true }
  fullAttack:
    - - { name: bite, bonus: [19], dice: 2d6, flat: 9, plus: [poison] }
      - { name: claw, count: 2, bonus: [14], dice: 2d4, flat: 4 }
    - [{ name: web, bonus: [11], ranged: true, touch: true }]
  saves: { fort: 16, ref: 9, will: 9 }
  abilities: { str: 28, dex: 12, con: 26, int: 11, wis: 13, cha: 13 }
  skills:
    climb: 24
    diplomacy: 3
    hide: 16
    jump: 28
    listen: 16
    move-silently: 16
    search: 15
    sense-motive: 16
    spot: 16
    survival: 1
  feats: [Cleave, Improved Initiative, Improved Grapple, Power Attack, Track]
  modifiers: [{ stat: dr.good, value: 10 }, { stat: sense.darkvision, value: 60 }, { stat: sense.scent }]
items:
  - { slug: telepathy, note: Range 100 feet. }
  - slug: venom
    note: "By bite. DC 24: first 1d6 Constitution damage, then 2d6 Constitution damage."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 16 + @con }
        effects:
          - { kind: ability, ability: con, amount: 1d6 }
          - { kind: ability, ability: con, amount: 2d6, on: fail, later: { after: 1, unit: minute } }
  - slug: thrown-web
    name: Web
    actions:
      - intent: harm
        feet: 30
        attack: ranged-touch
        traits: [binding]
        range: feet
        cost: { by: uses }
        effects: [{ kind: lasting, conditions: [entangled], modifiers: [{ stat: immobile }] }]
    uses: 4
    description: Four times a day it throws a web as a net is thrown. It reaches 30 feet (increment 10), against a
      Gargantuan or smaller foe, which is stuck in place. Escape Artist DC 24 or Strength DC 24 frees it. The web has 14
      hit points and has a 75% chance each round not to burn.
  - name: Rend Armor
    type: feat
    slug: rend-armor
    icon: bestial-fangs
    kind: special
    description: If both claws hit, the foe's armor takes 4d6+18 damage, and is destroyed at 0 hit points. The wearer takes none.
    actions: [{ intent: harm, time: free, range: touch, partial: true }]
  - name: Plane Shift
    type: feat
    slug: plane-shift
    icon: magic-portal
    kind: special
    description: It travels between planes at will, alone.
    grants: [{ spell: plane-shift, casterLevel: 12, innate: true, note: self only }]
  - scent
