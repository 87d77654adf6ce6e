name: Amazing Lock
type: gear
slug: amazing-lock
icon: triple-lock
description: Open Lock DC 40.
price: 150
weight: 1
