name: Destruction
type: spell
slug: destruction
icon: burning-skull
description: The target dies and its body is consumed, leaving only its gear; on a successful save it takes 10d6
  damage instead. Only *true resurrection*, *miracle*, or a careful *wish* followed by *resurrection* brings back one
  so slain. The focus is a silver holy or unholy symbol worth 500 gp.
school: necromancy
descriptors: [death]
levels: { cleric: 7 }
domains: { death: 7 }
components: [V, S, F]
aim: One creature
actions:
  - range: close
    save: { type: fort, result: partial }
    sr: true
    intent: harm
    effects:
      - { kind: kill, on: fail }
      - { kind: damage, amount: 10d6, type: untyped, on: save }
