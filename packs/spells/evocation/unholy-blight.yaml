name: Unholy Blight
type: spell
slug: unholy-blight
icon: death-zone
description: Clinging darkness deals good creatures 1d8 damage per two caster levels (at most 5d8), or good outsiders
  1d6 per level (at most 10d6), and sickens them for 1d4 rounds. A Will save halves the damage and avoids the
  sickness, which _remove curse_ lifts but _heal_ and _remove disease_ don't. Those neither good nor evil take half
  damage, a quarter on a save, and aren't sickened. The evil are unharmed.
school: evocation
descriptors: [evil]
levels: {}
domains: { evil: 4 }
components: [V, S]
aim: 20-ft-radius spread
actions:
  - range: medium
    save: { type: will, result: half }
    sr: true
    intent: harm
    area: { shape: burst, size: 20 }
    only: ["!vs:evil"]
    effects:
      - { kind: damage, amount: "min(@cl / 2, 5)d8", when: [vs:good, "!vs:outsider"] }
      - { kind: damage, amount: "min(@cl, 10)d6", when: [vs:good, vs:outsider] }
      - { kind: damage, amount: "min(@cl / 2, 5)d8", halved: true, when: ["!vs:good"] }
      - kind: lasting
        conditions: [sickened]
        length: 1d4
        unit: round
        when: [vs:good]
