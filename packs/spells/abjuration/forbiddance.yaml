name: Forbiddance
type: spell
slug: forbiddance
icon: interdiction
description: No teleportation, summoning or planar travel works into or inside the area. A creature that walks in
  takes 6d6 damage if its alignment differs from yours on one axis, or 12d6 on both (Will half). It can be dispelled
  only by a caster of at least your level, and can't overlap another. The incense costs 1,500 gp plus 1,500 gp per
  cube, of which the first cube is counted here; a password that averts the damage adds 1,000 gp plus 1,000 gp per
  cube.
school: abjuration
levels: { cleric: 6 }
components: [V, S, M, DF]
materialCost: 3000
aim: One 60-ft cube per level, shaped as you like
actions:
  - time: round
    timeCount: 6
    range: medium
    sr: true
    duration: { kind: permanent }
    save: { type: will, result: half }
