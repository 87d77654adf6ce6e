name: Armor Spikes
type: gear
slug: armor-spikes
icon: spiked-shoulder-armor
description: Fitted to any armor, they give it [an attack of its own](slug:spiked-armor).
price: 50
weight: 10
