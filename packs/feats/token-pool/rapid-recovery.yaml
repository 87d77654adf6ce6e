name: Rapid Recovery
type: feat
slug: rapid-recovery
icon: clockwise-rotation
description: Recovering a Used token takes you a move action.
kind: pool
offered: tokens
prerequisites: [{ needs: feat, what: quick-recovery }, { needs: cl, min: 6 }]
modifiers: [{ stat: recovery, value: 1 }]
