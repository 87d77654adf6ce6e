name: Command
type: spell
slug: command
icon: lightning-shout
description: "The target obeys one word on its next turn; if it can't, the spell fails. **Approach** or **flee**: it
  does nothing but move toward or away from you at full speed, provoking attacks as usual. **Drop**: it lets go of
  what it holds and can't pick it up until its next turn. **Fall**: it lies prone, but can otherwise act. **Halt**: it
  takes no actions, though it isn't helpless."
school: enchantment
subschool: compulsion
descriptors: [language-dependent, mind-affecting]
levels: { cleric: 1, adept: 1 }
components: [V]
aim: One living creature
actions:
  - range: close
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: 1, unit: round }
    intent: harm
    only: [vs:living]
    partial: true
    choice: { id: command, options: [approach, drop, fall, flee, halt] }
    effects:
      - kind: lasting
        modifiers:
          - { stat: condition.prone, when: [choice:fall] }
          - { stat: noActions, when: [choice:halt] }
