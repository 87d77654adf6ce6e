name: Antiplant Shell
type: spell
slug: antiplant-shell
icon: turtle-shell
description: An unseen barrier that moves with you stops plant creatures and animated plants from attacking anyone
  inside. It collapses if you press it against them.
school: abjuration
levels: { druid: 4 }
components: [V, S, DF]
aim: 10-ft-radius emanation around you
actions:
  - range: feet
    feet: 10
    sr: true
    duration: { kind: timed, length: 10 * @cl, unit: minute, dismissible: true }
    area: { shape: burst, size: 10, centred: true }
