name: Expert
type: class
slug: expert
icon: blacksmith
description: A skilled artisan or professional, who chooses any ten skills as class skills.
kind: npc
hitDie: 6
will: good
skillPoints: 6
chosenSkills: 10
startingGold: 3d4 * 10
features:
  - slug: proficiencies
    name: Proficiencies
    description: Simple weapons and light armor.
    modifiers: [{ stat: proficient.simple }, { stat: proficient.light-armor }]
