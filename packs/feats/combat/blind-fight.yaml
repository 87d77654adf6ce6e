name: Blind-Fight
type: feat
slug: blind-fight
icon: blindfold
description: >-
  In melee you roll a miss chance from concealment twice and keep the better, and unseen attackers gain nothing
  against you. Poor sight cuts your speed by a quarter, not by half.
fighterBonus: true
modifiers: [{ stat: blindFight }]
