name: Aristocrat
type: class
slug: aristocrat
icon: crown
description: Born to rank, and schooled in arms and manners.
kind: npc
will: good
skillPoints: 4
classSkills:
  [
    appraise,
    bluff,
    diplomacy,
    disguise,
    forgery,
    gather-information,
    handle-animal,
    intimidate,
    knowledge-arcana,
    knowledge-architecture,
    knowledge-dungeoneering,
    knowledge-geography,
    knowledge-history,
    knowledge-local,
    knowledge-nature,
    knowledge-nobility,
    knowledge-religion,
    knowledge-planes,
    listen,
    perform,
    ride,
    sense-motive,
    speak-language,
    spot,
    survival,
    swim,
  ]
startingGold: 6d8 * 10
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
