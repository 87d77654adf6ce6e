name: Awaken
type: spell
slug: awaken
icon: tree-face
description: If you make a Will save (DC 10 + its Hit Dice), the target gains a humanlike mind and is friendly to you.
  An animal gets Intelligence 3d6, +1d3 Charisma and 2 Hit Dice, and becomes a magical beast that can't be a
  companion, familiar or special mount. A tree moves and fights as an animated object of the plant type, with 3d6 in
  each mental score. It speaks one of your languages, and one more per point of Intelligence bonus.
school: transmutation
levels: { druid: 5 }
components: [V, S, DF, XP]
xpCost: 250
aim: One animal or tree touched
actions:
  - time: hour
    timeCount: 24
    range: touch
    save: { type: will, result: negates }
    sr: true
    intent: help
    only: [vs:animal|vs:plant]
