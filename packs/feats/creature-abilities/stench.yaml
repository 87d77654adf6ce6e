name: Stench
type: feat
slug: stench
icon: poison-gas
description: >-
  Living creatures near it are sickened (Fortitude negates). One that saves is immune to its stench for 24 hours. It
  counts as a poison.
kind: special
