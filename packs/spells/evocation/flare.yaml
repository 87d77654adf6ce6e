name: Flare
type: spell
slug: flare
icon: distress-signal
description: A flash in the target's face dazzles it for 1 minute. It does nothing to the sightless or the already dazzled.
school: evocation
descriptors: [light]
levels: { bard: 0, druid: 0, sorcerer: 0, wizard: 0 }
components: [V]
aim: One creature
actions:
  - range: close
    save: { type: fort, result: negates }
    sr: true
    intent: harm
    only: ["!vs:dazzled", "!vs:blinded"]
    effects: [{ kind: lasting, conditions: [dazzled], length: 1, unit: minute }]
