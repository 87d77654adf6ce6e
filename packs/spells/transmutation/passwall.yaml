name: Passwall
type: spell
slug: passwall
icon: secret-door
description: A tunnel opens in wood, plaster or stone, but nothing harder. It is 10 ft deep, or 15 ft at caster level
  12, 20 ft at 15 and 25 ft at 18; further castings can carry it on. Anyone inside is pushed out of the nearer end
  when it expires, or the far end if it is dismissed or dispelled.
school: transmutation
levels: { sorcerer: 5, wizard: 5 }
components: [V, S, M]
aim: An opening 5 ft by 8 ft, 10 ft or more deep
actions:
  - range: touch
    duration: { kind: timed, length: "@cl", unit: hour, dismissible: true }
