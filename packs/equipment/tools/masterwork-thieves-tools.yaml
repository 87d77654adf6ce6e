name: Masterwork Thieves' Tools
type: gear
slug: masterwork-thieves-tools
icon: lock-picking
description: "A finer, fuller set: +2 on Disable Device and Open Lock."
price: 100
weight: 2
masterwork: true
modifiers:
  - { stat: skill.disable-device, value: 2, type: circumstance }
  - { stat: skill.open-lock, value: 2, type: circumstance }
