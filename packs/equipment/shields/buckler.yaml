name: Buckler
type: armor
slug: buckler
icon: attached-shield
description: A small shield strapped to the forearm. That arm can work a bow or crossbow freely. Using it for any
  other weapon costs −1 to hit, and the bonus to AC for the round. It can't bash.
price: 15
weight: 5
category: shield
bonus: 1
checkPenalty: -1
spellFailure: 5
