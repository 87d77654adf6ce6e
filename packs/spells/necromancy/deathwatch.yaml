name: Deathwatch
type: spell
slug: deathwatch
icon: dead-eye
description: At a glance you know whether each creature in the cone is dead, wounded and down to 3 hit points or
  fewer, alive with more, undead, or neither living nor dead. Feigned death doesn't fool you.
school: necromancy
descriptors: [evil]
levels: { cleric: 1 }
components: [V, S]
aim: 30-ft cone
actions:
  - range: feet
    feet: 30
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    area: { shape: cone, size: 30 }
