name: Monk's Outfit
type: gear
slug: monks-outfit
icon: kimono
description: Loose cloth and sashes that never hinder a kick.
price: 5
weight: 2
