name: Sunbeam
type: spell
slug: sunbeam
icon: sun-radiations
description: >-
  Once a round, as a standard action, you can loose a beam, up to one per three caster levels in all (at most six). It
  deals 4d6 damage, doubled for those whom sunlight harms, and blinds for good; a Reflex save halves the damage and
  spares the eyes. The undead, oozes, slimes, molds and fungi take 1d6 per level instead (at most 20d6), and an undead
  creature that bright light specially harms is destroyed if it fails the save.
school: evocation
descriptors: [light]
levels: { druid: 7 }
domains: { sun: 7 }
components: [V, S, DF]
aim: 60-ft line
actions:
  - range: feet
    feet: 60
    save: { type: ref, result: half }
    sr: true
    duration: { kind: timed, length: "@cl", unit: round }
    intent: harm
    area: { shape: line, size: 60 }
    again: true
    times: min(@cl / 3, 6)
    partial: true
    effects:
      - { kind: damage, amount: 4d6, when: ["!vs:undead", "!vs:ooze"] }
      - { kind: damage, amount: "min(@cl, 20)d6", when: [vs:undead|vs:ooze] }
      - { kind: lasting, conditions: [blinded], stays: true }
