name: Swift Recovery
type: feat
slug: swift-recovery
icon: fast-forward-button
description: Recovering a Used token takes you a swift action. The limit of one token a round stays.
kind: pool
offered: tokens
prerequisites: [{ needs: feat, what: rapid-recovery }, { needs: cl, min: 12 }]
modifiers: [{ stat: recovery, value: 1 }]
