name: Great Fortitude
type: feat
slug: great-fortitude
icon: muscular-torso
description: "+2 on Fortitude saves."
modifiers: [{ stat: fort, value: 2 }]
