name: Detect Snares and Pits
type: spell
slug: detect-snares-and-pits
icon: wolf-trap
description: You sense simple pits, deadfalls and snares, magical or not, traps of natural materials, and hazards such
  as quicksand, sinkholes and loose rock. Trapdoors, complex or disarmed traps and other magic traps escape you. One
  round of study tells whether there are any; two, how many and where; each further round, the kind and trigger of
  one. You can face a new way each round. It is stopped by 3 ft of wood or earth, 1 ft of stone, 1 inch of metal or a
  sheet of lead.
school: divination
levels: { druid: 1, ranger: 1 }
components: [V, S]
aim: 60-ft cone
actions:
  - range: feet
    feet: 60
    duration: { dismissible: true, kind: concentration, length: 10 * @cl, unit: minute }
    area: { shape: cone, size: 60 }
