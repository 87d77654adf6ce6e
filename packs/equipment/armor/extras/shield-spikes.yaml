name: Shield Spikes
type: gear
slug: shield-spikes
icon: spiked-shield
description: They make the bash of a [light](slug:spiked-shield-light) or [heavy](slug:spiked-shield-heavy) shield
  pierce, and hit one size harder.
price: 10
weight: 5
