name: Freedom
type: spell
slug: freedom
icon: breaking-chain
description: "Whatever holds the subject lets go: grapples, pins, paralysis, petrification, sleep, stunning, and
  spells such as binding, entangle, slow, temporal stasis and web. It also ends imprisonment or maze, if you know the
  victim's name and history and cast it where the victim vanished."
school: abjuration
levels: { sorcerer: 9, wizard: 9 }
components: [V, S]
aim: One creature
actions:
  - range: close
    save: { type: will, result: negates, harmless: true }
    sr: true
    intent: help
    effects:
      - kind: remove
        conditions: [entangled, grappling, pinned, paralyzed, petrified, asleep, stunned]
        traits: [binding, paralysis, petrification, sleep]
        spells: [binding, entangle, imprisonment, maze, slow, temporal-stasis, web]
