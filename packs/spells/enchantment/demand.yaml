name: Demand
type: spell
slug: demand
icon: tied-scroll
description: A creature you know well, at any distance, hears up to 25 words from you and can answer as briefly;
  across planes there is a 5% chance that nothing arrives. The words can carry a [suggestion](slug:suggestion), which
  it does its best to follow unless it saves or the task is impossible or meaningless. It understands even at
  Intelligence 1. You need a bit of its body, such as a hair.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { sorcerer: 8, wizard: 8 }
components: [V, S, M/DF]
aim: One creature that you know
actions:
  - time: minute
    timeCount: 10
    range: special
    save: { type: will, result: partial }
    sr: true
    duration: { kind: timed, length: 1, unit: round }
    intent: harm
