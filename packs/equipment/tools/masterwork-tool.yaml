name: Masterwork Tool
type: gear
slug: masterwork-tool
icon: gear-hammer
description: "Just the thing for one job: +2 on its skill check. Two such tools don't stack."
price: 50
weight: 1
masterwork: true
modifiers:
  - { stat: skill, value: 2, type: circumstance, note: for the job it is made for }
