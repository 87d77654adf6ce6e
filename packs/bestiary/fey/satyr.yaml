name: Satyr
type: npc
slug: satyr
icon: pan-flute
description: A goat-legged reveller of the woods, hard to surprise and quick to shoot from cover.
printed:
  cr: 2
  size: medium
  creatureType: fey
  alignment: cn
  languages: Common, Sylvan
  hitDice: [{ count: 5, die: 6 }]
  hp: 22
  initiative: 1
  speed: { land: 40 }
  space: 5
  ac: { total: 15, touch: 11, flatFooted: 14, parts: [{ value: 4, source: natural }] }
  bab: 2
  grapple: 2
  attack:
    - { name: head butt, bonus: [2], dice: 1d6 }
    - { name: shortbow, bonus: [3], ranged: true, dice: 1d6, multiplier: 3 }
  fullAttack:
    - [{ name: head butt, bonus: [2], dice: 1d6 }, { name: dagger, bonus: [-3], dice: 1d4, threat: 19 }]
    - [{ name: shortbow, bonus: [3], ranged: true, dice: 1d6, multiplier: 3 }]
  saves: { fort: 2, ref: 5, will: 5 }
  abilities: { str: 10, dex: 13, con: 12, int: 12, wis: 13, cha: 13 }
  skills:
    bluff: 9
    diplomacy: 3
    disguise: 1
    hide: 13
    intimidate: 3
    knowledge-nature: 9
    listen: 15
    move-silently: 13
    perform-wind-instruments: 9
    spot: 15
    survival: 1
  feats: [Dodge, Mobility]
  bonusFeats: [Alertness]
  modifiers: [{ stat: dr.cold-iron, value: 5 }, { stat: sense.lowLight }]
items:
  - name: Pipes
    type: feat
    slug: pipes
    icon: pan-flute
    kind: special
    description:
      Its tune affects all but satyrs within 60 ft as [charm person](slug:charm-person), [sleep](slug:sleep) or
      [fear](slug:fear) at caster level 10 (Will DC 13 negates). A save protects against those pipes for 24 hours. They
      work for nobody else.
    actions:
      - name: Charm
        only: [vs:humanoid]
        duration: { kind: timed, length: 10, unit: hour }
        partial: true
        area: { shape: burst, size: 60, centred: true }
        intent: harm
        traits: [charm, mind-affecting]
        save: { type: will, result: negates, dc: 12 + @cha }
      - name: Sleep
        only: [vs:living]
        area: { shape: burst, size: 60, centred: true }
        intent: harm
        traits: [sleep, compulsion, mind-affecting]
        save: { type: will, result: negates, dc: 12 + @cha }
        effects: [{ kind: lasting, conditions: [asleep], length: 10, unit: minute, maxHd: 4 }]
      - name: Fear
        only: [vs:living]
        area: { shape: burst, size: 60, centred: true }
        intent: harm
        traits: [fear, mind-affecting]
        save: { type: will, result: negates, dc: 12 + @cha }
        effects: [{ kind: lasting, conditions: [panicked], length: 10, unit: round }]
