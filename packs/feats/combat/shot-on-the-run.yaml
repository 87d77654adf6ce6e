name: Shot on the Run
type: feat
slug: shot-on-the-run
icon: archer
description: You can split your move around a single ranged attack.
fighterBonus: true
prerequisites:
  - { needs: dex, min: 13 }
  - { needs: feat, what: dodge }
  - { needs: feat, what: mobility }
  - { needs: feat, what: point-blank-shot }
  - { needs: bab, min: 4 }
actions:
  - { name: Moves before and after, time: full-round, rides: attack, when: [ranged, "!full-attack"] }
