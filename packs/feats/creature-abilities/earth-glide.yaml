name: Earth Glide
type: feat
slug: earth-glide
icon: earth-crack
description: >-
  It swims through stone and soil, but not metal, and leaves no trace. [Move earth](slug:move-earth) flings it back 30
  ft and stuns it for 1 round (Fortitude DC 15 negates the stun).
kind: special
