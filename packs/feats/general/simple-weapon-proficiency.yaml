name: Simple Weapon Proficiency
type: feat
slug: simple-weapon-proficiency
icon: wood-club
description: You use all simple weapons without the −4 for lack of training.
modifiers: [{ stat: proficient.simple }]
