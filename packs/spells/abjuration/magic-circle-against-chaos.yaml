name: Magic Circle against Chaos
type: spell
slug: magic-circle-against-chaos
icon: circle-cage
description: Everyone in the circle has +2 AC (deflection) and +2 on saves (resistance) against chaotic creatures, and
  is shielded from possession and mental control; this doesn't stack with protection from chaos. Summoned creatures
  that aren't lawful can't enter unless their spell resistance prevails. Turned inward, it holds such a creature,
  called within the next round, for up to a day per level. The prisoner can still attack at range, leave by
  dimensional travel unless anchored, and test its spell resistance daily, and it goes free if someone else breaks the
  circle. A diagram (10 minutes, DC 20 Spellcraft) stops its attacks and spell resistance, can hold a dimensional
  anchor, and adds 5 to the DC of its Charisma check to escape. End the ward on whoever leaves the circle.
school: abjuration
descriptors: [lawful]
levels: { cleric: 3, paladin: 3, sorcerer: 3, wizard: 3 }
domains: { law: 3 }
components: [V, S, M/DF]
aim: 10-ft-radius emanation from a creature touched
actions:
  - name: Ward
    range: touch
    save: { type: will, result: negates, harmless: true }
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: help
    area: { shape: burst, size: 10 }
    partial: true
    effects:
      - kind: lasting
        modifiers:
          - { stat: ac, value: 2, type: deflection, when: [vs:chaotic] }
          - { stat: save, value: 2, type: resistance, when: [vs:chaotic] }
  - name: Prison
    range: touch
    save: { type: will, result: negates, harmless: true }
    duration: { kind: timed, length: "@cl", unit: day }
  - name: Someone enters
    rides: sequel
    of: Ward
    range: special
    targets: 99
    duration: { kind: timed }
    intent: help
    effects:
      - kind: lasting
        modifiers:
          - { stat: ac, value: 2, type: deflection, when: [vs:chaotic] }
          - { stat: save, value: 2, type: resistance, when: [vs:chaotic] }
