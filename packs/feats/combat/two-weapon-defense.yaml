name: Two-Weapon Defense
type: feat
slug: two-weapon-defense
icon: swords-emblem
description: >-
  Switch this on while you wield two weapons or a double one: a +1 shield bonus to AC, or +2 while you fight
  defensively or take total defense.
fighterBonus: true
prerequisites: [{ needs: dex, min: 15 }, { needs: feat, what: two-weapon-fighting }]
toggle: switch
modifiers:
  - { stat: ac, value: 1, type: shield, when: [on, "!toggle:fighting-defensively", "!toggle:total-defense"] }
  - { stat: ac, value: 2, type: shield, when: [on, toggle:fighting-defensively|toggle:total-defense] }
