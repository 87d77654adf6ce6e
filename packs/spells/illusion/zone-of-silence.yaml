name: Zone of Silence
type: spell
slug: zone-of-silence
icon: silence
description: Those in the zone talk normally, but no sound gets out, including sonic and language-dependent spells.
  Their lips can still be read.
school: illusion
subschool: glamer
levels: { bard: 4 }
components: [V, S]
aim: 5-ft-radius emanation that moves with you
actions:
  - time: round
    range: personal
    duration: { kind: timed, length: "@cl", unit: hour, dismissible: true }
    intent: help
