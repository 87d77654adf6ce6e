name: Teleport Object
type: spell
slug: teleport-object
icon: cube
description: You send an object, never a creature or magical force, up to 100 miles per caster level, with the same
  chances of missing as [teleport](slug:teleport). You may send it to the Ethereal Plane instead; the spot it left
  stays faintly magical, and dispelling that spot brings it back.
school: conjuration
subschool: teleportation
levels: { sorcerer: 7, wizard: 7 }
components: [V]
aim: One object touched, up to 50 lb and 3 cu. ft per level
actions:
  - range: touch
    save: { type: will, result: negates, object: true }
    sr: true
