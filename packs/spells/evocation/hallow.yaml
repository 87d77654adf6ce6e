name: Hallow
type: spell
slug: hallow
icon: church
description: "The site becomes holy: it is under a magic circle against evil, and those buried there can't be made
  undead. Unless cast by a druid, it gives a +4 sacred bonus on checks to turn undead and −4 on checks to command
  them. For another 1,000 gp per spell level, one spell covers the site for a year, for everyone or by faith or
  alignment: aid, bane, bless, cause fear, darkness, daylight, death ward, deeper darkness, detect evil, detect magic,
  dimensional anchor, discern lies, dispel magic, endure elements, freedom of movement, invisibility purge, protection
  from energy, remove fear, resist energy, silence, tongues or zone of truth. A site holds one hallow at a time. It
  counters unhallow but doesn't dispel it."
school: evocation
descriptors: [good]
levels: { cleric: 5, druid: 5 }
components: [V, S, M, DF]
materialCost: 1000
aim: 40-ft radius around the point touched
actions:
  - time: hour
    timeCount: 24
    range: touch
