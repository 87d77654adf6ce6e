name: Warrior
type: class
slug: warrior
icon: guards
description: A guard, soldier or brigand, without a fighter's special training.
kind: npc
bab: good
fort: good
classSkills: [climb, handle-animal, intimidate, jump, ride, swim]
startingGold: 3d4 * 10
features:
  - slug: proficiencies
    name: Proficiencies
    description: Simple and martial weapons, and all armor and shields.
    modifiers:
      - { stat: proficient.simple }
      - { stat: proficient.martial }
      - { stat: proficient.light-armor }
      - { stat: proficient.medium-armor }
      - { stat: proficient.heavy-armor }
      - { stat: proficient.shield }
      - { stat: proficient.tower-shield }
