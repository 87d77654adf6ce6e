name: Detect Poison
type: spell
slug: detect-poison
icon: poison
description: You learn whether the target is poisoned or poisonous. A DC 20 Wisdom check names the poison, as does a
  DC 20 Craft (alchemy) check, and you may try both. It is stopped by 3 ft of wood or earth, 1 ft of stone, 1 inch of
  metal or a sheet of lead.
school: divination
levels: { cleric: 0, druid: 0, paladin: 1, ranger: 1, sorcerer: 0, wizard: 0, assassin: 1 }
components: [V, S]
aim: One creature, one object or a 5-ft cube
actions:
  - range: close
