name: Clairaudience/Clairvoyance
type: spell
slug: clairaudience-clairvoyance
icon: eye-of-horus
description: You either hear or see from an invisible sensor at a familiar or obvious spot on your plane, with no need
  for a clear line to it. It can turn but not move, and carries no magical senses. It sees 10 ft in natural darkness
  and nothing in magical darkness.
school: divination
subschool: scrying
levels: { bard: 3, sorcerer: 3, wizard: 3, assassin: 4 }
domains: { knowledge: 3 }
components: [V, S, F/DF]
aim: One magical sensor
actions:
  - time: minute
    timeCount: 10
    range: long
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
