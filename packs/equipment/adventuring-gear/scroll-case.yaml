name: Scroll Case
type: gear
slug: scroll-case
icon: tied-scroll
description: A capped tube that keeps maps and scrolls dry.
price: 1
weight: 0.5
