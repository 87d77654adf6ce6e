name: Chill Metal
type: spell
slug: chill-metal
icon: frozen-ring
description: The metal freezes, dealing its bearer 1d4 cold damage in round 2, 2d4 in each of rounds 3 to 5, and 1d4
  in round 6. A creature with no metal armor and less than a fifth of its weight in metal takes only 1 point per die.
  Unattended, nonmagical metal gets no save. Heat damage cancels the cold point for point, and underwater the metal
  merely ices over. It counters and dispels [heat metal](slug:heat-metal).
school: transmutation
descriptors: [cold]
levels: { druid: 2 }
components: [V, S, DF]
aim: Metal gear of one creature per two levels, all within 30 ft of each other; or 25 lb of metal per level
actions:
  - range: close
    counters: [heat-metal]
    save: { type: will, result: negates, object: true }
    sr: true
    duration: { kind: timed, length: 7, unit: round }
    intent: harm
    targets: max(1, @cl / 2)
    choice: { id: metal, options: [armor-or-much, little] }
    effects:
      - { kind: remove, spells: [heat-metal], instead: true }
      - { kind: damage, amount: 1d4, type: cold, when: [choice:armor-or-much], later: { after: 1, unit: round } }
      - { kind: damage, amount: 1, type: cold, when: [choice:little], later: { after: 1, unit: round } }
      - { kind: damage, amount: 2d4, type: cold, when: [choice:armor-or-much], later: { after: 2, unit: round } }
      - { kind: damage, amount: 2, type: cold, when: [choice:little], later: { after: 2, unit: round } }
      - { kind: damage, amount: 2d4, type: cold, when: [choice:armor-or-much], later: { after: 3, unit: round } }
      - { kind: damage, amount: 2, type: cold, when: [choice:little], later: { after: 3, unit: round } }
      - { kind: damage, amount: 2d4, type: cold, when: [choice:armor-or-much], later: { after: 4, unit: round } }
      - { kind: damage, amount: 2, type: cold, when: [choice:little], later: { after: 4, unit: round } }
      - { kind: damage, amount: 1d4, type: cold, when: [choice:armor-or-much], later: { after: 5, unit: round } }
      - { kind: damage, amount: 1, type: cold, when: [choice:little], later: { after: 5, unit: round } }
