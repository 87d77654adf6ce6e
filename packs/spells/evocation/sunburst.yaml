name: Sunburst
type: spell
slug: sunburst
icon: sun
description: A silent blaze deals 6d6 damage, doubled for those whom sunlight harms, and blinds for good; a Reflex
  save halves the damage and spares the eyes. The undead, oozes, slimes, molds and fungi take 1d6 per caster level
  instead (at most 25d6), and an undead creature that bright light specially harms is destroyed if it fails the save.
  It dispels darkness spells below 9th level.
school: evocation
descriptors: [light]
levels: { druid: 8, sorcerer: 8, wizard: 8 }
domains: { sun: 8 }
components: [V, S, M/DF]
aim: 80-ft-radius burst
actions:
  - range: long
    save: { type: ref, result: half }
    sr: true
    intent: harm
    area: { shape: burst, size: 80 }
    partial: true
    effects:
      - { kind: damage, amount: 6d6, when: ["!vs:undead", "!vs:ooze"] }
      - { kind: damage, amount: "min(@cl, 25)d6", when: [vs:undead|vs:ooze] }
      - { kind: lasting, conditions: [blinded] }
      - { kind: remove, traits: [darkness], on: always }
