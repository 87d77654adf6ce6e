name: Cat
type: npc
slug: cat
icon: cat
description: "A house cat: quiet, nimble and death to mice. Its reach is 0 ft."
printed:
  cr: 0.25
  size: tiny
  creatureType: animal
  alignment: n
  hitDice: [{ count: 0.5, die: 8 }]
  hp: 2
  initiative: 2
  speed: { land: 30 }
  space: 2.5
  ac: { total: 14, touch: 14, flatFooted: 12 }
  bab: 0
  grapple: -12
  attack: [{ name: claw, bonus: [4], dice: 1d2, flat: -4 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [4], dice: 1d2, flat: -4 }
      - { name: bite, bonus: [-1], dice: 1d3, flat: -4 }
  saves: { fort: 2, ref: 4, will: 1 }
  abilities: { str: 3, dex: 15, con: 10, int: 2, wis: 12, cha: 7 }
  skills: { balance: 10, climb: 6, hide: 14, jump: 10, listen: 3, move-silently: 6, spot: 3 }
  feats: [Weapon Finesse]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a further +4 on Hide checks in tall grass or thick brush.
    modifiers: [{ stat: skill.hide, value: 4, type: racial, note: in tall grass or thick brush }]
  - scent
