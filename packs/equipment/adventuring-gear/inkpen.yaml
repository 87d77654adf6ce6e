name: Inkpen
type: gear
slug: inkpen
icon: quill
description: A pen to dip in ink.
price: 0.1
