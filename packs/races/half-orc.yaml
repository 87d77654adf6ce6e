name: Half-Orc
type: race
slug: half-orc
icon: orc-head
description: >-
  Strong and blunt, of human and orc parents: +2 Strength, −2 Intelligence (to no less than 3 at the start), −2
  Charisma, and darkvision to 60 ft. Bonus languages: Draconic, Giant, Gnoll, Goblin, Abyssal.
subtypes: [orc]
languages: Common, Orc
favoredClass: barbarian
modifiers:
  - { stat: str, value: 2, type: racial }
  - { stat: int, value: -2, type: racial }
  - { stat: cha, value: -2, type: racial }
  - { stat: sense.darkvision, value: 60 }
features:
  - slug: orc-blood
    name: Orc Blood
    description: Whatever depends on race treats you as an orc.
