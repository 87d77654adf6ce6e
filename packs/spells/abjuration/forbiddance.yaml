name: Forbiddance
type: spell
slug: forbiddance
icon: interdiction
description: No teleportation, summoning or planar travel works into or inside the area. A creature that walks in
  takes 6d6 damage if its alignment differs from yours on one axis, or 12d6 on both (Will half); those inside when you
  cast it are spared until they leave and return. A caster of lower level than yours can't dispel it, and two can't
  overlap. Incense for the first cube costs 3,000 gp, and 1,500 gp for each further one. With a password that averts
  the damage, those prices are 5,000 gp and 2,500 gp.
school: abjuration
levels: { cleric: 6 }
components: [V, S, M, DF]
materialCost: 3000
aim: One 60-ft cube per level, shaped as you like
actions:
  - name: No password
    time: round
    timeCount: 6
    range: medium
    sr: true
    duration: { kind: permanent }
    save: { type: will, result: half }
    intent: harm
    targets: 99
    again: true
    anyTime: true
    partial: true
    count: { name: Cubes, max: "@cl" }
    materialCost: 1500 + 1500 * @amount
    effects:
      - kind: damage
        amount: 6d6
        when: ["!self:good|!vs:good", "!self:evil|!vs:evil", self:good|self:evil|vs:good|vs:evil]
      - kind: damage
        amount: 6d6
        when:
          - "!self:lawful|!vs:lawful"
          - "!self:chaotic|!vs:chaotic"
          - self:lawful|self:chaotic|vs:lawful|vs:chaotic
  - name: With a password
    time: round
    timeCount: 6
    range: medium
    sr: true
    duration: { kind: permanent }
    save: { type: will, result: half }
    intent: harm
    targets: 99
    again: true
    anyTime: true
    partial: true
    count: { name: Cubes, max: "@cl" }
    materialCost: 2500 + 2500 * @amount
    effects:
      - kind: damage
        amount: 6d6
        when: ["!self:good|!vs:good", "!self:evil|!vs:evil", self:good|self:evil|vs:good|vs:evil]
      - kind: damage
        amount: 6d6
        when:
          - "!self:lawful|!vs:lawful"
          - "!self:chaotic|!vs:chaotic"
          - self:lawful|self:chaotic|vs:lawful|vs:chaotic
