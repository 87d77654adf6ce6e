name: Bit and Bridle
type: gear
slug: bit-and-bridle
icon: horse-head
description: For guiding a mount.
price: 2
weight: 1
