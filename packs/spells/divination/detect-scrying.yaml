name: Detect Scrying
type: spell
slug: detect-scrying
icon: surrounded-eye
description: "You notice every attempt to scry on you, and know where each magical sensor within 40 ft is. A scrier
  that near is located too. Against one farther off, make opposed caster level checks: if you tie or win, you see it
  and know its direction and distance."
school: divination
levels: { bard: 4, sorcerer: 4, wizard: 4 }
components: [V, S, M]
aim: 40-ft-radius emanation around you
actions:
  - range: feet
    feet: 40
    duration: { kind: timed, length: 24, unit: hour }
    area: { shape: burst, size: 40, centred: true }
