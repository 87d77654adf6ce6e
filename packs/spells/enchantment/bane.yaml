name: Bane
type: spell
slug: bane
icon: cursed-star
description: Doubt gives your enemies −1 on attacks and on saves against fear. It counters and dispels [bless](slug:bless).
school: enchantment
subschool: compulsion
descriptors: [fear, mind-affecting]
levels: { cleric: 1 }
components: [V, S, DF]
aim: All enemies within 50 ft
actions:
  - range: feet
    counters: [bless]
    feet: 50
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: harm
    area: { shape: burst, size: 50, centred: true }
    only: [vs:foe]
    effects:
      - { kind: remove, spells: [bless], instead: true }
      - { kind: lasting, modifiers: [{ stat: attack, value: -1 }, { stat: save, value: -1, when: [effect:fear] }] }
