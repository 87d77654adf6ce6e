name: Celestial Creature
type: feat
slug: celestial-creature
icon: angel-wings
description: >-
  It has darkvision, spell resistance of 5 + its Hit Dice (at most 25), and resistance 5 to acid, cold and electricity,
  or 10 from 8 Hit Dice. From 4 Hit Dice it has damage reduction 5/magic, and from 12, 10/magic. With either, its
  natural weapons count as magic.
kind: special
modifiers:
  - { stat: sense.darkvision, value: 60 }
  - { stat: sr, value: "min(25, @level + 5)" }
  - { stat: resist.acid, value: "min(10, 5 + 5 * (@level / 8))" }
  - { stat: resist.cold, value: "min(10, 5 + 5 * (@level / 8))" }
  - { stat: resist.electricity, value: "min(10, 5 + 5 * (@level / 8))" }
  - { stat: dr.magic, value: "5 * min(1, @level / 4) + 5 * min(1, @level / 12)" }
  - { stat: strikes.magic, value: "min(1, @level / 4)", when: [natural] }
