name: Improved Precise Shot
type: feat
slug: improved-precise-shot
icon: bullseye
description: >-
  Your ranged attacks ignore cover and concealment that are short of total, and never hit the wrong creature in a
  grapple.
fighterBonus: true
prerequisites:
  - { needs: dex, min: 19 }
  - { needs: feat, what: point-blank-shot }
  - { needs: feat, what: precise-shot }
  - { needs: bab, min: 11 }
modifiers: [{ stat: ignoreCover, when: [ranged] }]
