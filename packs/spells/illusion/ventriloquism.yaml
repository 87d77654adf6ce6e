name: Ventriloquism
type: spell
slug: ventriloquism
icon: shouting
description: Your voice, or any sound you can make with it, seems to come from another spot. A listener who saves
  still hears it but knows it is false.
school: illusion
subschool: figment
levels: { bard: 1, sorcerer: 1, wizard: 1 }
components: [V, F]
aim: A voice from elsewhere
actions:
  - range: close
    save: { type: will, result: disbelief }
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    zone: true
