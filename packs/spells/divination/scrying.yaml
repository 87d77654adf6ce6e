name: Scrying
type: spell
slug: scrying
icon: crystal-ball
description: You watch and hear a creature at any distance, and about 10 ft around it, through a sensor that has your
  eyesight and follows at up to 150 ft a round. Its Will save is at +10 if you know nothing of it (you then need a
  link), +5 if you have only heard of it, −5 if you know it well, and +5 on another plane; a likeness gives −2, a
  belonging −4 and a piece of its body −10. If it saves, you can't try again for 24 hours. _Message_ and the spells
  that detect magic or an alignment may work through it (5% per caster level). The focus is a 1,000 gp silver mirror,
  a cleric's 100 gp font or a druid's natural pool.
school: divination
subschool: scrying
levels: { bard: 3, cleric: 5, druid: 4, sorcerer: 4, wizard: 4 }
components: [V, S, M/DF, F]
aim: One creature, anywhere
actions:
  - time: hour
    range: unlimited
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: harm
