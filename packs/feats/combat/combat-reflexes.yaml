name: Combat Reflexes
type: feat
slug: combat-reflexes
icon: sword-array
description: >-
  Each round you have one more attack of opportunity per point of Dexterity bonus, and can make them while
  flat-footed.
fighterBonus: true
modifiers: [{ stat: opportunities, value: "max(0, @dex)" }, { stat: alwaysReady }]
