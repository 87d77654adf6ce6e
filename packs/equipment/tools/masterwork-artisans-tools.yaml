name: Masterwork Artisan's Tools
type: gear
slug: masterwork-artisans-tools
icon: toolbox
description: "The best tools of one craft: +2 on its checks."
price: 55
weight: 5
masterwork: true
modifiers:
  - { stat: skill.craft, value: 2, type: circumstance, note: in the craft they are made for }
