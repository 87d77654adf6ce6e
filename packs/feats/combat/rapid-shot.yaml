name: Rapid Shot
type: feat
slug: rapid-shot
icon: arrow-cluster
description: >-
  While this is switched on, a ranged full attack has one more shot at your best bonus, and all its shots take −2.
fighterBonus: true
prerequisites: [{ needs: dex, min: 13 }, { needs: feat, what: point-blank-shot }]
toggle: switch
modifiers:
  - { stat: extraAttack, value: 1, when: [on, ranged, full-attack] }
  - { stat: attack, value: -2, when: [on, ranged, full-attack] }
