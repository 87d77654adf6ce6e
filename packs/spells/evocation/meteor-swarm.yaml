name: Meteor Swarm
type: spell
slug: meteor-swarm
icon: burning-meteor
description: >-
  Four meteors each explode for 6d6 fire damage, with a separate save and separate fire resistance against each. You
  can aim any of them at a creature as a ranged touch attack. A hit adds 2d6 bludgeoning damage and denies that
  creature the save against that meteor; a miss explodes at a corner of its space. A creature that a meteor hit has
  already taken its fire, so untick it in that blast.
school: evocation
descriptors: [fire]
levels: { sorcerer: 9, wizard: 9 }
components: [V, S]
aim: Four 40-ft-radius spreads
actions:
  - name: All four at one spot
    range: long
    save: { type: ref, result: half }
    sr: true
    intent: harm
    area: { shape: burst, size: 40 }
    shots: 4
    effects: [{ kind: damage, amount: 6d6, type: fire }]
  - name: Aimed at creatures
    range: long
    sr: true
    intent: harm
    attack: ranged-touch
    shots: 4
    partial: true
    effects:
      - { kind: damage, amount: 2d6, type: bludgeoning }
      - { kind: damage, amount: 6d6, type: fire }
  - name: Blast on the others
    rides: sequel
    of: Aimed at creatures
    range: long
    area: { shape: burst, size: 40 }
    intent: harm
    save: { type: ref, result: half }
    sr: true
    times: 4
    effects: [{ kind: damage, amount: 6d6, type: fire }]
