name: Barrel
type: gear
slug: barrel
icon: barrel
description: An empty cask of oak staves.
price: 2
weight: 30
