name: Command, Greater
type: spell
slug: command-greater
icon: imperial-crown
description: "Every target obeys the same word each round, with a new Will save at the start of each of its turns
  after the first. **Approach** or **flee**: it does nothing but move toward or away from you at full speed, provoking
  attacks as usual. **Drop**: it lets go of what it holds and can't pick it up until its next turn. **Fall**: it lies
  prone, but can otherwise act. **Halt**: it takes no actions, though it isn't helpless."
school: enchantment
subschool: compulsion
descriptors: [language-dependent, mind-affecting]
levels: { cleric: 5 }
components: [V]
aim: One creature per level, all within 30 ft of each other
actions:
  - range: close
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: round }
    intent: harm
    only: [vs:living]
    partial: true
    choice: { id: command, options: [approach, drop, fall, flee, halt] }
    targets: "@cl"
    effects:
      - kind: lasting
        modifiers:
          - { stat: condition.prone, when: [choice:fall] }
          - { stat: noActions, when: [choice:halt] }
      - { kind: remove, spells: [command-greater], on: save, later: { after: 1, unit: round, times: "@cl - 1" } }
