name: See Invisibility
type: spell
slug: see-invisibility
icon: third-eye
description: You see invisible and ethereal things as translucent shapes, and can tell which is which. It doesn't
  pierce illusions, solid objects, concealment or ordinary hiding.
school: divination
levels: { bard: 3, sorcerer: 2, wizard: 2, adept: 2 }
components: [V, S, M]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: 10 * @cl, unit: minute, dismissible: true }
    intent: help
    effects: [{ kind: lasting, modifiers: [{ stat: seeInvisible }] }]
