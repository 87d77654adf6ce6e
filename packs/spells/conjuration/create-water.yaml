name: Create Water
type: spell
slug: create-water
icon: water-drop
description: Clean drinking water appears in a space that just holds it, or one up to three times as large, as a
  shower or in many vessels. It can't appear inside a creature. A gallon weighs about 8 lb.
school: conjuration
subschool: creation
descriptors: [water]
levels: { cleric: 0, druid: 0, paladin: 1, adept: 0 }
components: [V, S]
aim: Up to 2 gallons of water per level
actions:
  - range: close
