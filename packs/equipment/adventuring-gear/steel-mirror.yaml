name: Steel Mirror
type: gear
slug: steel-mirror
icon: mirror-mirror
description: A hand mirror for looking round corners, or at a medusa.
price: 10
weight: 0.5
