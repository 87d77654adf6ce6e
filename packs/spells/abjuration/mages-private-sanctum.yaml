name: Mage's Private Sanctum
type: spell
slug: mages-private-sanctum
icon: secret-door
description: From outside the area is dark fog, even to darkvision, and no sound leaves it; those inside see out.
  Scrying and detect thoughts find nothing within. Creatures, objects, telepathy and spells such as sending and
  message pass freely.
school: abjuration
levels: { sorcerer: 5, wizard: 5 }
components: [V, S, M]
aim: One 30-ft cube per level, shaped as you like
actions:
  - time: minute
    timeCount: 10
    range: close
    duration: { kind: timed, length: 24, unit: hour, dismissible: true }
