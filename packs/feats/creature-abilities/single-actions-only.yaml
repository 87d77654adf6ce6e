name: Single Actions Only
type: feat
slug: single-actions-only
icon: shambling-zombie
description: >-
  It takes one move action or one attack each round, never both, though it can charge up to its speed.
kind: special
