name: Awesome Blow
type: feat
slug: awesome-blow
icon: punch-blast
description: >-
  As a standard action, strike at −4. A smaller, solid foe that is hit flies 10 ft and falls prone, unless it makes a
  Reflex save against a DC equal to the damage. Hitting an obstacle deals 1d6 to both.
kind: monster
fighterBonus: true
prerequisites:
  - { needs: str, min: 25 }
  - { needs: feat, what: power-attack }
  - { needs: feat, what: improved-bull-rush }
  - { needs: self, what: large|huge|gargantuan|colossal }
toggle: switch
modifiers: [{ stat: attack, value: -4, when: [on, melee, "!full-attack"] }]
actions:
  - rides: hit
    when: [toggle:awesome-blow, melee, "!full-attack", vs:smaller, "!vs:incorporeal"]
    save: { type: ref, result: negates, dc: "@damage" }
    effects: [{ kind: lasting, conditions: [prone] }]
