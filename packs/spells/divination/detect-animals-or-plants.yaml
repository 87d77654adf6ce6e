name: Detect Animals or Plants
type: spell
slug: detect-animals-or-plants
icon: hummingbird
description: Each round, name a kind of animal or plant. One round of study tells whether any are present; two, how
  many and the state of the healthiest; three, the state and place of each (only the direction, if out of sight). The
  states are normal (90% of hit points or more), fair (30% or more), poor (less, or diseased or badly injured) and
  weak (0 or fewer, terminally ill or crippled). You can face a new way each round. It is stopped by 3 ft of wood or
  earth, 1 ft of stone, 1 inch of metal or a sheet of lead.
school: divination
levels: { druid: 1, ranger: 1 }
components: [V, S]
aim: Cone out to long range
actions:
  - range: long
    duration: { dismissible: true, kind: concentration, length: 10 * @cl, unit: minute }
    area: { shape: cone, size: 400 + 40 * @cl }
