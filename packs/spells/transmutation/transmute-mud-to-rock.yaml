name: Transmute Mud to Rock
type: spell
slug: transmute-mud-to-rock
icon: stone-block
description: Mud or quicksand of any depth sets into soft stone. A creature in it gets out first on a Reflex save. It
  counters and dispels _transmute rock to mud_.
school: transmutation
descriptors: [earth]
levels: { druid: 5, sorcerer: 5, wizard: 5 }
components: [V, S, M/DF]
aim: Two 10-ft cubes per level
actions:
  - range: medium
    counters: [transmute-rock-to-mud]
    duration: { kind: permanent }
    intent: harm
    area: { shape: burst, size: 20 }
    save: { type: ref, result: negates }
    partial: true
    effects: [{ kind: remove, spells: [transmute-rock-to-mud], on: always }]
