name: Geas/Quest
type: spell
slug: geas-quest
icon: scroll-unfurled
description: A creature that understands you must perform or avoid something you name, short of certain death, until
  it is done; an open-ended order lasts a day per level. Each day it doesn't try, it takes 3d6 damage and is sickened
  unless it makes a Fortitude save, until a day after it resumes. Limited wish, miracle or wish ends it, as does
  remove curse from a caster two levels above you. Dispel magic and break enchantment don't. End the sickness when
  that day has passed.
school: enchantment
subschool: compulsion
descriptors: [language-dependent, mind-affecting]
levels: { bard: 6, cleric: 6, sorcerer: 6, wizard: 6 }
components: [V]
aim: One living creature
actions:
  - time: minute
    timeCount: 10
    range: close
    sr: true
    duration: { kind: timed, length: "@cl", unit: day, dismissible: true }
    intent: harm
    only: [vs:living]
    traits: [curse]
    partial: true
    effects:
      - kind: lasting
        modifiers:
          - { stat: withstands, when: [power:break-enchantment] }
          - { stat: withstandsBelow, value: "@cl + 2", when: [power:remove-curse|power:dispel-magic-greater] }
  - name: A day of disobedience
    rides: sequel
    save: { type: fort, result: partial }
    duration: { kind: timed }
    intent: harm
    traits: [curse]
    effects: [{ kind: damage, amount: 3d6 }, { kind: lasting, conditions: [sickened] }]
