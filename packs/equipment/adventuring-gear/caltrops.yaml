name: Caltrops
type: gear
slug: caltrops
icon: caltrops
description: A bag covers one 5-ft square. They attack whoever enters at +0, ignoring armor, shield and deflection,
  though shoes give +2 AC. A hit deals 1 damage and halves speed for a day, or until healed.
price: 1
weight: 2
