name: Heat Metal
type: spell
slug: heat-metal
icon: melting-metal
description: The metal burns its bearer for 1d4 fire damage in round 2, 2d4 in each of rounds 3 to 5, and 1d4 in round
  6. A creature with no metal armor and less than a fifth of its weight in metal takes the minimum. Cold damage
  cancels this damage point for point, and water halves it. It counters and dispels chill metal.
school: transmutation
descriptors: [fire]
levels: { druid: 2 }
domains: { sun: 2 }
components: [V, S, DF]
aim: The metal gear of one creature per two levels, all within 30 ft of each other, or 25 lb of metal per level
actions:
  - range: close
    counters: [chill-metal]
    save: { type: will, result: negates, object: true }
    sr: true
    duration: { kind: timed, length: 7, unit: round }
    intent: harm
    targets: max(@cl / 2, 1)
    choice: { id: metal, options: [armor-or-much, little] }
    effects:
      - { kind: remove, spells: [chill-metal], instead: true }
      - { kind: damage, amount: 1d4, type: fire, when: [choice:armor-or-much], later: { after: 1, unit: round } }
      - { kind: damage, amount: 1, type: fire, when: [choice:little], later: { after: 1, unit: round } }
      - { kind: damage, amount: 2d4, type: fire, when: [choice:armor-or-much], later: { after: 2, unit: round } }
      - { kind: damage, amount: 2, type: fire, when: [choice:little], later: { after: 2, unit: round } }
      - { kind: damage, amount: 2d4, type: fire, when: [choice:armor-or-much], later: { after: 3, unit: round } }
      - { kind: damage, amount: 2, type: fire, when: [choice:little], later: { after: 3, unit: round } }
      - { kind: damage, amount: 2d4, type: fire, when: [choice:armor-or-much], later: { after: 4, unit: round } }
      - { kind: damage, amount: 2, type: fire, when: [choice:little], later: { after: 4, unit: round } }
      - { kind: damage, amount: 1d4, type: fire, when: [choice:armor-or-much], later: { after: 5, unit: round } }
      - { kind: damage, amount: 1, type: fire, when: [choice:little], later: { after: 5, unit: round } }
