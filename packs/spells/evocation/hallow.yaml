name: Hallow
type: spell
slug: hallow
icon: church
description: "The site becomes holy: it is under a magic circle against evil, and those buried there can't be made
  undead. Unless cast by a druid, it gives a +4 sacred bonus on checks to turn undead and −4 on checks to command
  them. For another 1,000 gp per spell level, one spell covers the site for a year, for everyone or by faith or
  alignment: a boon (bless, aid, remove fear, tongues, freedom of movement), a ward (endure elements, resist energy,
  protection from energy, death ward), a hindrance (bane, cause fear, silence, dispel magic, dimensional anchor), a
  revelation (detect magic, detect evil, zone of truth, discern lies, invisibility purge) or a change of light
  (daylight, darkness, deeper darkness). A site holds one hallow at a time. It counters unhallow but doesn't dispel
  it. [Hallowed Ground](slug:hallowed-ground) gives its bonuses to whoever is there."
school: evocation
descriptors: [good]
levels: { cleric: 5, druid: 5 }
components: [V, S, M, DF]
materialCost: 1000
aim: 40-ft radius around the point touched
actions:
  - name: The site alone
    counters: [unhallow]
    time: hour
    timeCount: 24
    range: touch
  - name: With a spell
    time: hour
    timeCount: 24
    range: touch
    count: { name: That spell's level, max: 9 }
    materialCost: 1000 + 1000 * @amount
