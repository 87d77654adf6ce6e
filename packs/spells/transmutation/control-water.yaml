name: Control Water
type: spell
slug: control-water
icon: waterfall
description: "You raise or lower water by up to 2 ft per caster level, and may halve the area's width to double its
  length. Raised water sheds boats and can flood the shore. Lowered water keeps at least an inch of depth, and in the
  deep sea makes a whirlpool that traps ships. Lowering also slows creatures made of water that fail a Will save: half
  speed, one move or standard action a turn, and −1 on attacks, AC and Reflex saves."
school: transmutation
descriptors: [water]
levels: { cleric: 4, druid: 4, sorcerer: 6, wizard: 6 }
domains: { water: 4 }
components: [V, S, M/DF]
aim: Water 10 ft by 10 ft by 2 ft deep, each per level
actions:
  - name: Raise or lower
    range: long
    duration: { kind: timed, length: 10 * @cl, unit: minute, dismissible: true }
    zone: true
  - name: Slow water creatures
    range: long
    duration: { kind: timed, length: 10 * @cl, unit: minute, dismissible: true }
    save: { type: will, result: negates }
    intent: harm
    targets: 99
    only: [vs:water]
    traits: [binding]
    partial: true
    effects:
      - kind: lasting
        modifiers:
          - { stat: attack, value: -1 }
          - { stat: ac, value: -1 }
          - { stat: ref, value: -1 }
          - { stat: halfSpeed }
