name: Traveler's Outfit
type: gear
slug: travelers-outfit
icon: travel-dress
description: Boots, wool and a hooded cloak.
price: 1
weight: 5
