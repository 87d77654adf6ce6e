name: Sympathetic Vibration
type: spell
slug: sympathetic-vibration
icon: demolish
description: The structure shakes itself apart, taking 2d10 damage a round, ignoring hardness, with no save. You may
  set a shorter duration. It does nothing to creatures, constructs included, or to anything built into surrounding
  rock.
school: evocation
descriptors: [sonic]
levels: { bard: 6 }
components: [V, S, F]
aim: One freestanding structure touched
actions:
  - time: minute
    timeCount: 10
    range: touch
    sr: true
    duration: { kind: timed, length: "@cl", unit: round }
    intent: harm
    again: true
    only: ["!vs:living", "!vs:undead", "!vs:construct"]
    partial: true
    effects: [{ kind: damage, amount: 2d10 }]
