name: Dancing Lights
type: spell
slug: dancing-lights
icon: double-street-lights
description: You make up to four lights like torches, lanterns or will-o'-wisps, or one dimly glowing figure. They
  keep together and move as you wish, up to 100 ft a round, with no concentration. One that strays out of range goes
  out.
school: evocation
descriptors: [light]
levels: { bard: 0, sorcerer: 0, wizard: 0 }
components: [V, S]
aim: Up to four lights within a 10-ft radius
actions:
  - range: medium
    duration: { kind: timed, length: 1, unit: minute, dismissible: true }
