name: Earthquake
type: spell
slug: earthquake
icon: quake-stomp
description: >-
  For 1 round, creatures on the ground can't move or attack, and casting takes a Concentration check (DC 20 + spell
  level). The rest depends on the place.


  - **Cave or cliff:** falling rock deals 8d6 bludgeoning damage (Reflex DC 15 half) and pins its victims. A landslide
  runs as far as it fell.

  - **Buildings:** each takes 100 damage, ignoring hardness; those inside one that falls suffer as in a cave.

  - **Open ground:** creatures fall prone (Reflex DC 15 negates). Each has a 25% chance of dropping into a fissure
  (Reflex DC 20 avoids it), and dies if still there when the spell ends.

  - **Water or marsh:** it drains to mud, in which creatures sink (Reflex DC 15 negates), and then floods back.


  The pinned take 1d6 nonlethal damage a minute. Once unconscious, they take 1d6 lethal damage each minute that they
  fail a DC 15 Constitution check.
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
    intent: harm
    area: { shape: burst, size: 80 }
    partial: true
    save: { type: ref, result: half, dc: 15 }
    effects: [{ kind: damage, amount: 8d6, type: bludgeoning }]
  - name: Open ground
    range: long
    duration: { kind: timed, length: 1, unit: round }
    intent: harm
    area: { shape: burst, size: 80 }
    partial: true
    save: { type: ref, result: negates, dc: 15 }
    effects:
      - { kind: lasting, conditions: [prone], on: fail }
      - { kind: lasting, modifiers: [{ stat: immobile }], on: always }
  - name: Water or marsh
    range: long
    duration: { kind: timed, length: 1, unit: round }
    intent: harm
    area: { shape: burst, size: 80 }
    save: { type: ref, result: negates, dc: 15 }
