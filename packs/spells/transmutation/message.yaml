name: Message
type: spell
slug: message
icon: conversation
description: Those you point out hear your whispers and can whisper back, along any open path within range. Magical
  silence blocks it, as do lead sheeting, inch-thick metal, foot-thick stone and yard-thick wood or earth. It doesn't
  translate, and your lips can be read.
school: transmutation
descriptors: [language-dependent]
levels: { bard: 0, sorcerer: 0, wizard: 0 }
components: [V, S, F]
aim: One creature per level
actions:
  - range: medium
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: help
    targets: "@cl"
