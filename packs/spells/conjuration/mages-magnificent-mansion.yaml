name: Mage's Magnificent Mansion
type: spell
slug: mages-magnificent-mansion
icon: family-house
description: A shimmering doorway, 4 by 8 feet, admits those you choose to a furnished house of your design, and shuts
  invisibly behind you. Inside are a banquet for twelve people per level and two servants per level, like unseen
  servants but visible. Nothing outside affects the house, nor the reverse. The focus is three trinkets worth 5 gp
  each.
school: conjuration
subschool: creation
levels: { sorcerer: 7, wizard: 7 }
components: [V, S, F]
aim: An extradimensional house of up to three 10-ft cubes per level
actions:
  - range: close
    duration: { kind: timed, length: 2 * @cl, unit: hour, dismissible: true }
