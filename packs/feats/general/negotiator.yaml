name: Negotiator
type: feat
slug: negotiator
icon: shaking-hands
description: "+2 on Diplomacy and Sense Motive checks."
modifiers: [{ stat: skill.diplomacy, value: 2 }, { stat: skill.sense-motive, value: 2 }]
