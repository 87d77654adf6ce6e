name: Antipathy
type: spell
slug: antipathy
icon: shield-opposition
description: Name one exact kind of intelligent creature, or one alignment. Such creatures must leave the place or
  object and won't willingly return. One that makes its Will save can stay, but its Dexterity is 4 lower while it
  does. It counters and dispels [sympathy](slug:sympathy).
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { druid: 9, sorcerer: 8, wizard: 8 }
components: [V, S, M/DF]
aim: One object, or a place of one 10-ft cube per level
actions:
  - time: hour
    counters: [sympathy]
    range: close
    save: { type: will, result: partial }
    sr: true
    duration: { kind: timed, length: 2 * @cl, unit: hour, dismissible: true }
    intent: harm
    targets: 99
    again: true
    anyTime: true
    partial: true
    effects:
      - { kind: lasting, on: fail }
      - { kind: lasting, modifiers: [{ stat: dex, value: -4 }], on: save }
