name: Earthquake
type: spell
slug: earthquake
icon: quake-stomp
description: >-
  For 1 round, the shaking keeps anyone standing there from moving or attacking, and casting takes Concentration
  against 20 + the spell's level. The rest depends on the place.


  - **Cave or cliff:** falling rock pins its victims and deals 8d6 bludgeoning damage, halved by a DC 15 Reflex save.
  A landslide runs as far as it fell.

  - **Buildings:** each takes 100 damage, ignoring hardness; those inside one that falls suffer as in a cave.

  - **Open ground:** creatures fall prone (Reflex DC 15 negates). Each has a 25% chance of dropping into a fissure
  (Reflex DC 20 avoids it), and dies if still there when the spell ends.

  - **Water or marsh:** it drains to mud, in which creatures sink (Reflex DC 15 negates), and then floods back.


  The pinned take 1d6 nonlethal damage a minute, which is offered for the first hour. Once unconscious, they take 1d6
  lethal damage each minute that they fail a DC 15 Constitution check.
school: evocation
descriptors: [earth]
levels: { cleric: 8, druid: 8 }
domains: { destruction: 8, earth: 7 }
components: [V, S, DF]
aim: 80-ft-radius spread
actions:
  - name: Collapse
    range: long
    duration: { kind: timed, length: 1, unit: round }
    zone: true
    intent: harm
    area: { shape: burst, size: 80 }
    partial: true
    save: { type: ref, result: half, dc: 15 }
    effects:
      - { kind: damage, amount: 8d6, type: bludgeoning }
      - { kind: lasting, modifiers: [{ stat: immobile }, { stat: disturbance, value: 20 }], on: always }
  - name: Open ground
    range: long
    duration: { kind: timed, length: 1, unit: round }
    zone: true
    intent: harm
    area: { shape: burst, size: 80 }
    partial: true
    save: { type: ref, result: negates, dc: 15 }
    effects:
      - { kind: lasting, conditions: [prone], on: fail, stays: true }
      - { kind: lasting, modifiers: [{ stat: immobile }, { stat: disturbance, value: 20 }], on: always }
  - name: Water or marsh
    range: long
    duration: { kind: timed, length: 1, unit: round }
    zone: true
    intent: harm
    area: { shape: burst, size: 80 }
    save: { type: ref, result: negates, dc: 15 }
    partial: true
    effects: [{ kind: lasting, modifiers: [{ stat: immobile }, { stat: disturbance, value: 20 }], on: always }]
  - name: Fall into a fissure
    rides: sequel
    of: Open ground
    range: special
    targets: 99
    intent: harm
    save: { type: ref, result: negates, dc: 20 }
    effects: [{ kind: kill, later: { after: 1, unit: round } }]
  - name: Pinned under rubble
    rides: sequel
    of: Collapse
    range: special
    targets: 99
    intent: harm
    effects:
      - { kind: lasting, modifiers: [{ stat: immobile }] }
      - { kind: damage, amount: 1d6, nonlethal: true, later: { after: 1, unit: minute, times: 60 } }
