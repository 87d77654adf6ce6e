name: Mending
type: spell
slug: mending
icon: sewing-needle
description: You close a tear or hole, rejoin pieces of wood or pottery, or weld a single break in metal. Lost magic
  doesn't return, and it can't fix warping, rods, staffs, wands or constructs.
school: transmutation
levels: { bard: 0, cleric: 0, druid: 0, sorcerer: 0, wizard: 0, adept: 0 }
components: [V, S]
aim: One object of up to 1 lb
actions:
  - range: feet
    feet: 10
    save: { type: will, result: negates, harmless: true, object: true }
    sr: true
