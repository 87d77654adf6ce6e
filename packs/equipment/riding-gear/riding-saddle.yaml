name: Riding Saddle
type: gear
slug: riding-saddle
icon: saddle
description: An ordinary saddle. An unconscious rider stays up half the time.
price: 10
weight: 25
