name: Manacles
type: gear
slug: manacles
icon: manacles
description: "Irons for a Small or Medium prisoner: Escape Artist DC 30, Strength DC 26. The lock is bought apart."
price: 15
weight: 2
