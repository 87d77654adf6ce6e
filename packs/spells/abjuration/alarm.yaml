name: Alarm
type: spell
slug: alarm
icon: ringing-bell
description: The ward goes off whenever a Tiny or larger creature enters or touches the area without your password;
  ethereal and astral creatures slip by. Choose its signal when you cast. A mental one reaches only you, within 1
  mile, and wakes you. An audible one rings for a round and carries clearly for 60 ft (10 ft less per closed door, 20
  ft per wall), and faintly for 180 ft when all is quiet.
school: abjuration
levels: { bard: 1, ranger: 1, sorcerer: 1, wizard: 1 }
components: [V, S, F/DF]
aim: 20-ft-radius emanation
actions:
  - range: close
    duration: { kind: timed, length: 2 * @cl, unit: hour, dismissible: true }
    area: { shape: burst, size: 20 }
