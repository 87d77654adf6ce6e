name: Merchant's Scale
type: gear
slug: merchants-scale
icon: scales
description: "Pans and weights: +2 on Appraise for things valued by weight."
price: 2
weight: 1
modifiers:
  - { stat: skill.appraise, value: 2, type: circumstance, note: for things valued by weight }
