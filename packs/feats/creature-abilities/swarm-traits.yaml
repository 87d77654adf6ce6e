name: Swarm Traits
type: feat
slug: swarm-traits
icon: bee
description: >-
  It can't be flanked, tripped, grappled or bull rushed, suffers no critical hits, and breaks up at 0 hit points.
  Weapons do nothing to a swarm of Diminutive or Fine creatures, and blades and points do half to one of Tiny creatures.
  Area effects and splash weapons deal it half as much again. Effects that pick out creatures by number fail, though
  mind-affecting ones work on a hive mind. A swung torch deals it 1d3 fire damage, and a thrown lantern 1d4. Areas and
  harmful spells are worked out for you; splashes and other effects are yours to judge.
kind: special
