name: Halt Undead
type: spell
slug: halt-undead
icon: shambling-zombie
description: The targets freeze, helpless as if held. Mindless undead get no save. Attacking or damaging one frees it.
school: necromancy
levels: { sorcerer: 3, wizard: 3 }
components: [V, S, M]
aim: Up to three undead, all within 30 ft of each other
actions:
  - range: medium
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: round }
    intent: harm
    targets: 3
    only: [vs:undead]
    partial: true
    effects:
      - kind: lasting
        conditions: [helpless]
        modifiers: [{ stat: immobile }, { stat: noActions }]
        when: ["!vs:mindless"]
    parts:
      - name: No save
        effects:
          - kind: lasting
            conditions: [helpless]
            modifiers: [{ stat: immobile }, { stat: noActions }]
            when: [vs:mindless]
