name: Screen
type: spell
slug: screen
icon: theater
description: You fix, in broad terms, what can and can't be seen and heard in the area. Scrying shows only that, with
  no save. Someone there in person saves to disbelieve only when given a reason to doubt; merely walking in isn't one.
school: illusion
subschool: glamer
levels: { sorcerer: 8, wizard: 8 }
domains: { trickery: 7 }
components: [V, S]
aim: One 30-ft cube per level
actions:
  - time: minute
    timeCount: 10
    range: close
    save: { type: will, result: disbelief }
    duration: { kind: timed, length: 24, unit: hour }
    zone: true
