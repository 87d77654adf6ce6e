name: Antilife Shell
type: spell
slug: antilife-shell
icon: lightning-dome
description: A dome that moves with you keeps out every type of creature but constructs, elementals, outsiders and
  undead. It collapses if you press it against a creature that it bars.
school: abjuration
levels: { cleric: 6, druid: 6 }
domains: { animal: 6 }
components: [V, S, DF]
aim: 10-ft-radius emanation around you
actions:
  - time: round
    range: feet
    feet: 10
    sr: true
    duration: { kind: timed, length: 10 * @cl, unit: minute, dismissible: true }
    area: { shape: burst, size: 10, centred: true }
