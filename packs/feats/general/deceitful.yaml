name: Deceitful
type: feat
slug: deceitful
icon: duality-mask
description: "+2 on Disguise and Forgery checks."
modifiers: [{ stat: skill.disguise, value: 2 }, { stat: skill.forgery, value: 2 }]
