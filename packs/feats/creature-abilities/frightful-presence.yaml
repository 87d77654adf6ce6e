name: Frightful Presence
type: feat
slug: frightful-presence
icon: terror
description: >-
  When it attacks or charges, creatures in range with fewer Hit Dice than it has make a Will save against fear. One that
  succeeds is immune to its presence for 24 hours.
kind: special
