name: Unhallow
type: spell
slug: unhallow
icon: star-altar
description: >-
  The site becomes unholy and is guarded as by _magic circle against good_. Checks to turn undead there take −4, and
  checks to rebuke them get a +4 profane bonus (not in the druid's version). It counters _hallow_ but doesn't dispel
  it, and a site holds only one casting. [Unhallowed Ground](slug:unhallowed-ground) gives its bonuses to whoever is there.


  For a further 1,000 gp per spell level, you can tie one spell to the whole site for a year, to affect everyone, or
  only those who do or don't share your faith or alignment: aid, bane, bless, cause fear, darkness, daylight, death
  ward, deeper darkness, detect good, detect magic, dimensional anchor, discern lies, dispel magic, endure elements,
  freedom of movement, invisibility purge, protection from energy, remove fear, resist energy, silence, tongues or
  zone of truth.
school: evocation
descriptors: [evil]
levels: { cleric: 5, druid: 5 }
components: [V, S, M]
materialCost: 1000
aim: 40 ft around the point touched
actions:
  - name: Alone, or with a 0-level spell
    counters: [hallow]
    time: hour
    timeCount: 24
    range: touch
  - name: With a spell tied to it
    time: hour
    timeCount: 24
    range: touch
    count: { name: Level of the tied spell, max: 9 }
    materialCost: 1000 + 1000 * @amount
