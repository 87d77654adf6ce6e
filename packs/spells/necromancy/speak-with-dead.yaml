name: Speak with Dead
type: spell
slug: speak-with-dead
icon: chewed-skull
description: A corpse of any age, if it has a mouth and is mostly whole, answers one question per two caster levels,
  briefly and often obscurely, from what it knew in life and in its own languages. It gets a Will save if its
  alignment differed from yours. The spell fails on the undead, and on a corpse questioned within the past week.
school: necromancy
descriptors: [language-dependent]
levels: { cleric: 3 }
components: [V, S, DF]
aim: One corpse
actions:
  - time: minute
    timeCount: 10
    range: feet
    feet: 10
    save: { type: will, result: negates }
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: harm
