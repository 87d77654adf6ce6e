name: Whirlwind Attack
type: feat
slug: whirlwind-attack
icon: spinning-sword
description: >-
  In place of a full attack, make one melee attack at your best bonus against every foe within reach. No other extra
  attacks come with it. Switch it on, target them, and make a full attack.
fighterBonus: true
prerequisites:
  - { needs: dex, min: 13 }
  - { needs: int, min: 13 }
  - { needs: feat, what: combat-expertise }
  - { needs: feat, what: dodge }
  - { needs: feat, what: mobility }
  - { needs: feat, what: spring-attack }
  - { needs: bab, min: 4 }
toggle: switch
modifiers:
  - { stat: whirlwind, when: [on, melee] }
  - { stat: cleaves, value: -100, when: [on, full-attack] }
