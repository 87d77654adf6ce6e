name: Create Spawn
type: feat
slug: create-spawn
icon: raise-zombie
description: >-
  Those that it slays rise again as its kind, under its command, with none of the abilities they had in life.
kind: special
