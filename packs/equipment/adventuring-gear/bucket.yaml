name: Bucket
type: gear
slug: bucket
icon: empty-wood-bucket-handle
description: A wooden pail.
price: 0.5
weight: 2
