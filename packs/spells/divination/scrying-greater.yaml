name: Scrying, Greater
type: spell
slug: scrying-greater
icon: crystal-eye
description: You watch and hear a creature at any distance, and about 10 ft around it, through a sensor that has your
  eyesight and follows at up to 150 ft a round. Its Will save is at +10 if you know nothing of it (you then need a
  link), +5 if you have only heard of it, −5 if you know it well, and +5 on another plane; a likeness gives −2, a
  belonging −4 and a piece of its body −10. If it saves, you can't try again for 24 hours. _Message_, _read magic_,
  _tongues_ and the spells that detect magic or an alignment always work through it.
school: divination
subschool: scrying
levels: { bard: 6, cleric: 7, druid: 7, sorcerer: 7, wizard: 7 }
components: [V, S]
aim: One creature, anywhere
actions:
  - range: unlimited
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: hour }
    intent: harm
