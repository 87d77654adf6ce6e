name: Improved Evasion
type: feat
slug: improved-evasion
icon: avoidance
description: Where a Reflex save would halve damage, you take none on a success and half on a failure.
kind: feature
modifiers: [{ stat: improvedEvasion, when: ["!self:medium-armor", "!self:heavy-armor"] }]
