name: Expert
type: class
slug: expert
icon: blacksmith
description: "A skilled artisan or professional. Any ten skills are class skills: list them on this class's sheet."
kind: npc
hitDie: 6
will: good
skillPoints: 6
startingGold: 3d4 * 10
features:
  - slug: proficiencies
    name: Proficiencies
    description: Simple weapons and light armor.
    modifiers: [{ stat: proficient.simple }, { stat: proficient.light-armor }]
