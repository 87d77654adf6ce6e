name: Astral Projection
type: spell
slug: astral-projection
icon: floating-ghost
description: Your bodies lie in suspended animation while copies of you and your gear travel the Astral Plane, forming
  new bodies on any plane you enter from it. Companions must stay with you, and are stranded if you are lost. A
  traveler whose copy is slain wakes in its own body, but dies if that body is destroyed or its silver cord is cut.
  The journey lasts until you end it or either form is dispelled. It uses up a 1,000 gp jacinth and 5 gp of silver per
  traveler.
school: necromancy
levels: { cleric: 9, sorcerer: 9, wizard: 9 }
domains: { travel: 9 }
components: [V, S, M]
materialCost: 1005
aim: You and one willing creature touched per two levels
actions:
  - time: minute
    timeCount: 30
    range: touch
    sr: true
    duration: { kind: timed }
    intent: help
    targets: 1 + @cl / 2
    count: { name: Travelers, max: 1 + @cl / 2 }
    materialCost: 1000 + 5 * @amount
