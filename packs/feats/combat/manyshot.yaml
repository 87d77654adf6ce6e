name: Manyshot
type: feat
slug: manyshot
icon: striking-arrows
description: >-
  As a standard action, loose several arrows at one target within 30 ft, on one attack roll: two at −4, three at −6
  from base attack +11, four at −8 from +16. Set the switch to the number of extra arrows. Each arrow deals its own damage;
  only the first can be a critical hit or a sneak attack.
fighterBonus: true
prerequisites:
  - { needs: dex, min: 17 }
  - { needs: feat, what: point-blank-shot }
  - { needs: feat, what: rapid-shot }
  - { needs: bab, min: 6 }
toggle: amount
toggleMax: min(3, max(1, (@bab - 1) / 5))
modifiers:
  [
    { stat: attack, value: "-2 - 2 * @amount", when: [on, projectile, "!full-attack"] },
    { stat: extraShots, value: "@amount", when: [on, projectile, "!full-attack"] },
  ]
