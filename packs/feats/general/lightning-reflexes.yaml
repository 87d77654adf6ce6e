name: Lightning Reflexes
type: feat
slug: lightning-reflexes
icon: lightning-trio
description: "+2 on Reflex saves."
modifiers: [{ stat: ref, value: 2 }]
