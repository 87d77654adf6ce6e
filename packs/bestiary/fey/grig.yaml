name: Grig
type: npc
slug: grig
icon: cricket
description: A tiny, fearless sprite with the legs of a cricket and a love of fiddle tunes. Its reach is 0 ft. It flies
  with poor maneuverability.
printed:
  cr: 1
  size: tiny
  creatureType: fey
  alignment: ng
  languages: Sylvan
  hitDice: [{ count: 0.5, die: 6 }]
  hp: 2
  initiative: 4
  speed: { land: 20, fly: 40 }
  space: 2.5
  ac: { total: 18, touch: 16, flatFooted: 16, parts: [{ value: 2, source: natural }] }
  bab: 0
  grapple: -11
  attack:
    - { name: short sword, bonus: [6], dice: 1d3, flat: -3, threat: 19 }
    - { name: longbow, bonus: [6], ranged: true, dice: 1d4, flat: -3, multiplier: 3 }
  fullAttack:
    - [{ name: short sword, bonus: [6], dice: 1d3, flat: -3, threat: 19 }]
    - [{ name: longbow, bonus: [6], ranged: true, dice: 1d4, flat: -3, multiplier: 3 }]
  saves: { fort: 1, ref: 6, will: 3 }
  abilities: { str: 5, dex: 18, con: 13, int: 10, wis: 13, cha: 14 }
  skills:
    craft-weaponsmithing: 4
    escape-artist: 8
    hide: 16
    jump: 3
    listen: 3
    move-silently: 8
    perform-string-instruments: 6
    search: 2
    spot: 3
  feats: [Weapon Finesse]
  bonusFeats: [Dodge]
  modifiers: [{ stat: dr.cold-iron, value: 5 }, { stat: sense.lowLight }, { stat: sr, value: 17 }]
  spellLike:
    - grants:
        - { spell: disguise-self, perDay: 3, casterLevel: 9 }
        - { spell: entangle, perDay: 3, casterLevel: 9, dc: 13 }
        - { spell: invisibility, perDay: 3, casterLevel: 9, note: self only }
        - { spell: pyrotechnics, perDay: 3, casterLevel: 9, dc: 14 }
        - { spell: ventriloquism, perDay: 3, casterLevel: 9, dc: 13 }
items:
  - name: Fiddle
    type: feat
    slug: fiddle
    icon: violin
    kind: special
    description: "One grig in a band has a fiddle. While it plays, all but sprites within 30 ft must caper as by
      [irresistible dance](slug:irresistible-dance) (Will DC 12 negates): no other actions, −4 AC, −10 on Reflex saves,
      no shield bonus, and an attack of opportunity provoked each turn."
    actions:
      - area: { shape: burst, size: 30, centred: true }
        only: [vs:living]
        duration: { kind: concentration }
        partial: true
        intent: harm
        traits: [compulsion, mind-affecting]
        save: { type: will, result: negates, dc: 10 + @cha }
        effects:
          - { kind: lasting, modifiers: [{ stat: ac, value: -4 }, { stat: ref, value: -10 }, { stat: noActions }] }
