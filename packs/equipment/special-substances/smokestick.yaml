name: Smokestick
type: gear
slug: smokestick
icon: smoke-bomb
description: Once lit, it fills a 10-ft cube with smoke as thick as a [fog cloud](slug:fog-cloud). A moderate wind
  clears it in a round.
price: 20
weight: 0.5
actions:
  - cost: { by: item }
    range: special
    partial: true
