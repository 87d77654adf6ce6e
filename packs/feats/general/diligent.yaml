name: Diligent
type: feat
slug: diligent
icon: magnifying-glass
description: "+2 on Appraise and Decipher Script checks."
modifiers: [{ stat: skill.appraise, value: 2 }, { stat: skill.decipher-script, value: 2 }]
