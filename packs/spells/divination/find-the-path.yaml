name: Find the Path
type: spell
slug: find-the-path
icon: path-distance
description: The subject senses the most direct way to a place on this plane, and what to do along it, such as which
  tripwire to step over or which password to say. It can't seek creatures or objects, and gives no warning of guards.
  The spell ends on arrival, and leads the subject and its companions out of a maze spell in 1 round.
school: divination
levels: { bard: 6, cleric: 6, druid: 6 }
domains: { knowledge: 6, travel: 6 }
components: [V, S, F]
aim: You or one creature touched
actions:
  - time: round
    timeCount: 3
    range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: help
  - name: Lead out of a maze
    rides: sequel
    range: special
    targets: 99
    intent: help
    effects: [{ kind: remove, spells: [maze] }]
