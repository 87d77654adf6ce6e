name: Light Blindness
type: feat
slug: light-blindness
icon: blindfold
description: >-
  Sudden bright light blinds it for 1 round, and it is dazzled for as long as it stays there. Switch this on while it
  does.
kind: special
toggle: switch
modifiers: [{ stat: condition.dazzled, when: ["on"] }]
actions:
  - {
      time: free,
      range: personal,
      effects: [{ kind: lasting, conditions: [blinded], length: 1, unit: round, to: caster }],
    }
