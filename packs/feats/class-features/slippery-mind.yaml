name: Slippery Mind
type: feat
slug: slippery-mind
icon: brain
description: When you fail a save against an enchantment, you get one more try at the same DC a round later.
kind: feature
modifiers: [{ stat: secondSave, when: [effect:enchantment] }]
