name: Glibness
type: spell
slug: glibness
icon: lips
description: You have +30 on Bluff checks to be believed, though not to feint, distract or pass secret messages. Magic
  that would detect your lies or make you tell the truth works only if its user makes a caster level check against DC
  15 + your caster level.
school: transmutation
levels: { bard: 3, assassin: 4 }
components: [S]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: 10 * @cl, unit: minute, dismissible: true }
    intent: help
    partial: true
    effects:
      - kind: lasting
        modifiers: [{ stat: skill.bluff, value: 30, note: to be believed }]
