name: Feather Fall
type: spell
slug: feather-fall
icon: feather
description: Targets in free fall drift down 60 feet a round and land unhurt, which ends the spell. Each size above
  Medium doubles how many targets one counts as, and a slowed object deals half its damage by weight and none for
  height. You can cast this out of turn, and it counts as your quickened spell for the round.
school: transmutation
levels: { bard: 1, sorcerer: 1, wizard: 1, assassin: 1 }
components: [V]
aim: One falling Medium creature or object per level, all within 20 ft of each other
actions:
  - time: free
    range: close
    save: { type: will, result: negates, harmless: true, object: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: round }
    intent: help
    targets: "@cl"
