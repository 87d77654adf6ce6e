name: Extra Turning
type: feat
slug: extra-turning
icon: holy-symbol
description: Four more turning attempts a day. Take this feat as often as you like.
offered: mana
prerequisites: [{ needs: feat, what: turn-undead }]
repeat: 99
modifiers: [{ stat: turnAttempts, value: 4 }]
