name: Very Simple Lock
type: gear
slug: very-simple-lock
icon: plain-padlock
description: Open Lock DC 20.
price: 20
weight: 1
