name: Toughness
type: feat
slug: toughness
icon: heart-plus
description: 3 more hit points. Take this feat as often as you like.
repeat: 99
modifiers: [{ stat: hp, value: 3 }]
