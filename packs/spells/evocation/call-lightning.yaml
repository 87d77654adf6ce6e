name: Call Lightning
type: spell
slug: call-lightning
icon: lightning-tree
description: As you finish casting, and then once a round as a standard action, you can bring a bolt down on a square
  in range for 3d6 electricity damage to all in its path. Outdoors in stormy weather it deals 3d10. You have one bolt
  per caster level (at most 10) and may do other things between them. It works indoors and underground, but not
  underwater.
school: evocation
descriptors: [electricity]
levels: { druid: 3 }
components: [V, S]
aim: Vertical bolts, 5 ft wide and 30 ft long
actions:
  - time: round
    range: medium
    save: { type: ref, result: half }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: harm
    targets: 99
    again: true
    times: min(@cl, 10)
    choice: { id: weather, options: [calm, stormy] }
    effects:
      - { kind: damage, amount: 3d6, type: electricity, when: [choice:calm] }
      - { kind: damage, amount: 3d10, type: electricity, when: [choice:stormy] }
