name: Dominate Monster
type: spell
slug: dominate-monster
icon: overmind
description: A creature of any type follows your telepathic orders at any distance on the same plane, only simple ones
  if you share no language, and neglects all else but survival (Sense Motive DC 15 notices). A new order is a move
  action, and with a standard action you receive what it senses. It refuses self-destruction, saves again at +2 if
  forced against its nature, and saves again on any day you don't spend a round concentrating. [Protection from
  evil](slug:protection-from-evil) and its like block your control without ending it.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { sorcerer: 9, wizard: 9 }
components: [V, S]
aim: One creature
actions:
  - time: round
    range: close
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: day }
    intent: harm
