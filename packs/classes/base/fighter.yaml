name: Fighter
type: class
slug: fighter
icon: swordman
description: A master of arms and armor, who learns more combat feats than anyone else.
tokenPool: true
hitDie: 10
bab: good
fort: good
classSkills: [climb, craft, handle-animal, intimidate, jump, ride, swim]
startingGold: 6d4 * 10
features:
  - slug: proficiencies
    name: Proficiencies
    description: Simple and martial weapons, all armor, and all shields, the tower shield included.
    modifiers:
      - { stat: proficient.simple }
      - { stat: proficient.martial }
      - { stat: proficient.light-armor }
      - { stat: proficient.medium-armor }
      - { stat: proficient.heavy-armor }
      - { stat: proficient.shield }
      - { stat: proficient.tower-shield }
  - slug: bonus-feats
    name: Bonus Feats
    description: An extra combat feat at level 1 and at each even level. Its prerequisites still apply.
    modifiers: [{ stat: fighterFeats, value: 1 + @classLevel / 2 }]
