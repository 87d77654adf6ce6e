name: Military Saddle
type: gear
slug: military-saddle
icon: saddle
description: "A high saddle: +2 on Ride to stay in it. An unconscious rider stays up three times in four."
price: 20
weight: 30
modifiers:
  - { stat: skill.ride, value: 2, type: circumstance, note: to stay in the saddle }
