name: Iron Will
type: feat
slug: iron-will
icon: brain
description: "+2 on Will saves."
modifiers: [{ stat: will, value: 2 }]
