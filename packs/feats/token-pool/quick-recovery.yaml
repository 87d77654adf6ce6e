name: Quick Recovery
type: feat
slug: quick-recovery
icon: cycle
description: Recovering a Used token takes you a standard action instead of a full round.
kind: pool
offered: tokens
prerequisites: [{ needs: cl, min: 1 }]
modifiers: [{ stat: recovery, value: 1 }]
