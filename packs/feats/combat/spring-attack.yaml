name: Spring Attack
type: feat
slug: spring-attack
icon: jump-across
description: >-
  Out of heavy armor, you can split your move around a single melee attack, at least 5 ft on each side of it. Its
  target gets no attack of opportunity.
fighterBonus: true
prerequisites:
  - { needs: dex, min: 13 }
  - { needs: feat, what: dodge }
  - { needs: feat, what: mobility }
  - { needs: bab, min: 4 }
actions:
  - name: Moves before and after
    time: full-round
    rides: attack
    when: [melee, "!full-attack", "!opportunity", "!self:heavy-armor"]
    effects: [{ kind: lasting, modifiers: [{ stat: elusive }] }]
