name: Halfling
type: race
slug: halfling
icon: hobbit-door
description: >-
  Small, nimble and hard to frighten: +2 Dexterity, −2 Strength, and +2 on Climb, Jump, Listen and Move Silently.
  Bonus languages: Dwarven, Elven, Gnome, Goblin, Orc.
size: small
speed: 20
subtypes: [halfling]
languages: Common, Halfling
favoredClass: rogue
modifiers:
  - { stat: dex, value: 2, type: racial }
  - { stat: str, value: -2, type: racial }
  - { stat: skill.climb, value: 2, type: racial }
  - { stat: skill.jump, value: 2, type: racial }
  - { stat: skill.move-silently, value: 2, type: racial }
  - { stat: skill.listen, value: 2, type: racial }
features:
  - slug: halfling-luck
    name: Halfling Luck
    description: "+1 on every save."
    modifiers: [{ stat: save, value: 1, type: racial }]
  - slug: fearless
    name: Fearless
    description: A further +2 morale bonus on saves against fear.
    modifiers: [{ stat: save, value: 2, type: morale, when: [effect:fear] }]
  - slug: good-arm
    name: Good Arm
    description: "+1 to hit with slings and thrown weapons."
    modifiers: [{ stat: attack, value: 1, type: racial, when: [thrown|weapon:sling] }]
