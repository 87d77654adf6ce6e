name: Locked Gauntlet
type: gear
slug: gauntlet-locked
icon: gauntlet
description: Chains a weapon to the hand, for +10 against being disarmed. Fastening or freeing it is a full-round
  action that provokes, and the hand can do nothing else.
price: 8
weight: 5
