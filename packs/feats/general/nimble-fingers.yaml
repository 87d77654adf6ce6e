name: Nimble Fingers
type: feat
slug: nimble-fingers
icon: lockpicks
description: "+2 on Disable Device and Open Lock checks."
modifiers: [{ stat: skill.disable-device, value: 2 }, { stat: skill.open-lock, value: 2 }]
