name: Create Spawn
type: feat
slug: create-spawn
icon: raise-zombie
description: >-
  Those that it slays rise again as its kind, under its command, and keep nothing of their old powers.
kind: special
