name: Dream
type: spell
slug: dream
icon: dream-catcher
description: The messenger enters a trance and speaks in the dream of someone you name beyond doubt, who remembers
  every word but can't reply. If the recipient is awake, the messenger can give up or wait. In the trance it is
  unaware and fails every save, and disturbing it ends the spell, as does delivering the message. Creatures that don't
  sleep or dream, such as elves, can't be reached.
school: illusion
subschool: phantasm
descriptors: [mind-affecting]
levels: { bard: 5, sorcerer: 5, wizard: 5 }
components: [V, S]
aim: You or one living messenger touched
actions:
  - time: minute
    range: unlimited
    sr: true
    duration: { kind: timed }
    intent: help
    only: [vs:living]
