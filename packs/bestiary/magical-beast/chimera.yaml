name: Chimera
type: npc
slug: chimera
icon: lion
description: A winged monster with the heads of a lion, a goat and a dragon. It swoops on prey or charges from cover. It
  flies with poor maneuverability.
printed:
  cr: 7
  size: large
  creatureType: magical-beast
  alignment: ce
  languages: Draconic
  hitDice: [{ count: 9, die: 10 }]
  hp: 76
  initiative: 1
  speed: { land: 30, fly: 50 }
  space: 10
  ac: { total: 19, touch: 10, flatFooted: 18, parts: [{ value: 9, source: natural }] }
  bab: 9
  grapple: 17
  attack: [{ name: bite, bonus: [12], dice: 2d6, flat: 4 }]
  fullAttack:
    - - { name: bite, bonus: [12], dice: 2d6, flat: 4 }
      - { name: bite, bonus: [12], dice: 1d8, flat: 4 }
      - { name: gore, bonus: [12], dice: 1d8, flat: 4 }
      - { name: claw, count: 2, bonus: [10], dice: 1d6, flat: 2 }
  saves: { fort: 9, ref: 7, will: 6 }
  abilities: { str: 19, dex: 13, con: 17, int: 4, wis: 13, cha: 10 }
  skills: { hide: 1, listen: 9, spot: 9 }
  feats: [Alertness, Hover, Iron Will, Multiattack]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }, { stat: sense.scent }]
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: "Every 1d4 rounds the dragon head can breathe for 3d8 damage (Reflex DC 17 half) instead of biting. Its
      color sets the kind (d10): 1–2 black, 3–4 blue, 5–6 green, 7–8 red, 9–10 white."
    actions:
      - intent: harm
        name: Black
        area: { shape: line, size: 40 }
        save: { type: ref, result: half, dc: 14 + @con }
        traits: [breath, acid]
        effects: [{ kind: damage, amount: 3d8, type: acid }]
      - intent: harm
        name: Blue
        area: { shape: line, size: 40 }
        save: { type: ref, result: half, dc: 14 + @con }
        traits: [breath, electricity]
        effects: [{ kind: damage, amount: 3d8, type: electricity }]
      - intent: harm
        name: Green
        area: { shape: cone, size: 20 }
        save: { type: ref, result: half, dc: 14 + @con }
        traits: [breath, acid]
        effects: [{ kind: damage, amount: 3d8, type: acid }]
      - intent: harm
        name: Red
        area: { shape: cone, size: 20 }
        save: { type: ref, result: half, dc: 14 + @con }
        traits: [breath, fire]
        effects: [{ kind: damage, amount: 3d8, type: fire }]
      - intent: harm
        name: White
        area: { shape: cone, size: 20 }
        save: { type: ref, result: half, dc: 14 + @con }
        traits: [breath, cold]
        effects: [{ kind: damage, amount: 3d8, type: cold }]
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a +4 bonus on Hide checks in scrub or brush.
    modifiers: [{ stat: skill.hide, value: 4, type: racial, note: in scrub or brush }]
  - scent
