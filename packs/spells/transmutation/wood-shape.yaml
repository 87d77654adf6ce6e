name: Wood Shape
type: spell
slug: wood-shape
icon: wood-pile
description: The wood takes any rough shape you want, such as a door or box, without fine detail. Anything with moving
  parts has a 30% chance of not working.
school: transmutation
levels: { druid: 2 }
components: [V, S, DF]
aim: One piece of wood touched, up to 10 cu. ft + 1 per level
actions:
  - range: touch
    save: { type: will, result: negates, object: true }
    sr: true
