name: Ink
type: gear
slug: ink
icon: ink-swirl
description: An ounce of black ink. Colors cost double.
price: 8
