name: Extra Spell
type: feat
slug: extra-spell
icon: spell-book
description: You know one more spell, of any level that you can cast. Take this feat as often as you like.
kind: pool
offered: tokens
prerequisites: [{ needs: cl, min: 1 }]
repeat: 99
modifiers: [{ stat: spellsKnown, value: 1 }]
