name: Commune with Nature
type: spell
slug: commune-with-nature
icon: willow-tree
description: You learn three facts about the land around you, concerning its terrain, plants, minerals, water, people,
  animals, woodland folk, powerful unnatural creatures or general health. It reaches 1 mile per caster level outdoors
  and 100 ft per level in natural caves, and fails in built places such as towns and dungeons.
school: divination
levels: { druid: 5, ranger: 4 }
domains: { animal: 5 }
components: [V, S]
aim: You
actions:
  - time: minute
    timeCount: 10
    range: personal
    intent: help
