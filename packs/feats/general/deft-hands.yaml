name: Deft Hands
type: feat
slug: deft-hands
icon: juggler
description: "+2 on Sleight of Hand and Use Rope checks."
modifiers: [{ stat: skill.sleight-of-hand, value: 2 }, { stat: skill.use-rope, value: 2 }]
