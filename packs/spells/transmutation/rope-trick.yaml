name: Rope Trick
type: spell
slug: rope-trick
icon: rope-coil
description: The rope stands upright, bearing 16,000 lb and one climber at a time, below a hidden extradimensional
  room for eight creatures of any size (seven if it is pulled in). Those inside look out through an invisible window 3
  ft by 5 ft. No spell or area effect crosses the threshold unless it reaches across planes. Everything drops out at
  the end, and nesting such spaces is dangerous.
school: transmutation
levels: { sorcerer: 2, wizard: 2 }
components: [V, S, M]
aim: One rope touched, 5 to 30 ft long
actions:
  - range: touch
    duration: { kind: timed, length: "@cl", unit: hour, dismissible: true }
