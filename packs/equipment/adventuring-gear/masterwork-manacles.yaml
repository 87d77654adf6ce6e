name: Masterwork Manacles
type: gear
slug: masterwork-manacles
icon: manacles
description: "Fine irons for a Small or Medium prisoner: Escape Artist DC 35, Strength DC 28. The lock is bought apart."
price: 50
weight: 2
masterwork: true
