name: Magical Aptitude
type: feat
slug: magical-aptitude
icon: crystal-wand
description: "+2 on Spellcraft and Use Magic Device checks."
modifiers: [{ stat: skill.spellcraft, value: 2 }, { stat: skill.use-magic-device, value: 2 }]
