name: Repulsion
type: spell
slug: repulsion
icon: push
description: A field moves with you, and any creature in it or entering it that fails its save can't move toward you
  there. It can still shoot, cast, and strike you if you come in reach; your approach doesn't push it back. The arcane
  focus is worth 50 gp.
school: abjuration
levels: { cleric: 7, sorcerer: 6, wizard: 6 }
domains: { protection: 7 }
components: [V, S, F/DF]
aim: Up to 10 ft per level around you
actions:
  - range: feet
    feet: 10 * @cl
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: harm
    area: { shape: burst, size: 10 * @cl, centred: true }
    again: true
    anyTime: true
    partial: true
    effects: [{ kind: lasting }]
