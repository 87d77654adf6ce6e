name: Locate Creature
type: spell
slug: locate-creature
icon: sniffing-dog
description: You sense the direction and heading of a creature you know, or of the nearest of a kind that you have
  seen from within 30 feet. Running water blocks the spell, and mislead, nondetection and polymorph can fool it.
school: divination
levels: { bard: 4, sorcerer: 4, wizard: 4, assassin: 4 }
components: [V, S, M]
aim: A circle around you, out to the spell's range
actions:
  - range: long
    duration: { kind: timed, length: 10 * @cl, unit: minute }
