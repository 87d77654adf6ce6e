name: Zone of Truth
type: spell
slug: zone-of-truth
icon: public-speaker
description: A creature that fails its save, rolled at casting or when it first enters, can't knowingly lie while in
  the area. It is aware of this, and may keep silent or evade.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { cleric: 2, paladin: 2 }
components: [V, S, DF]
aim: 20-ft-radius emanation
actions:
  - range: close
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: harm
    area: { shape: burst, size: 20 }
    again: true
    anyTime: true
    partial: true
    effects: [{ kind: lasting }]
