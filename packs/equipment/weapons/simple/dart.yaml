name: Dart
type: weapon
slug: dart
icon: dart
description: A weighted, feathered point for throwing.
price: 0.5
weight: 0.5
proficiency: simple
hands: ranged
damage: 1d4
damageTypes: [piercing]
increment: 20
