name: Energy Drain
type: feat
slug: draining-touch
icon: life-tap
description: >-
  A living creature that it hits gains negative levels, twice as many on a critical hit, and it gains 5 temporary hit
  points for each, for up to an hour. After 24 hours each negative level goes, taking a real level with it unless a
  Fortitude save succeeds.
kind: special
