name: Signal Whistle
type: gear
slug: signal-whistle
icon: whistle
description: Shrill enough to carry over a fight.
price: 0.8
