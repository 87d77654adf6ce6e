name: Incendiary Cloud
type: spell
slug: incendiary-cloud
icon: burning-embers
description: Ember-filled smoke blocks sight like a fog cloud and deals 4d6 fire damage on each of your turns. It
  drifts 10 feet a round away from where you cast it, or up to 60 feet as you choose if you concentrate. Wind
  disperses it, any part beyond range is lost, and it can't form underwater. End its concealment on whoever leaves.
school: conjuration
subschool: creation
descriptors: [fire]
levels: { sorcerer: 8, wizard: 8 }
domains: { fire: 8 }
components: [V, S]
aim: Cloud of 20-ft radius, 20 ft high
actions:
  - range: medium
    save: { type: ref, result: half }
    duration: { kind: timed, length: "@cl", unit: round }
    intent: harm
    area: { shape: burst, size: 20 }
    again: true
    partial: true
    effects: [{ kind: damage, amount: 4d6, type: fire }]
  - name: Hidden in the cloud
    rides: sequel
    range: medium
    area: { shape: burst, size: 20 }
    duration: { kind: timed }
    intent: harm
    effects:
      - kind: lasting
        modifiers:
          - { stat: missChance, value: 20 }
          - { stat: missChance, value: 50, when: ["!within:5"] }
