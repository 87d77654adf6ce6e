name: Suggestion
type: spell
slug: suggestion
icon: convince
description: The target follows a course of action that you put in a sentence or two and make sound sensible, now or
  when a condition you set is met. The spell ends once it is done. Anything plainly harmful fails, while a very
  sensible request may give −1 or −2 on the save.
school: enchantment
subschool: compulsion
descriptors: [language-dependent, mind-affecting]
levels: { bard: 2, sorcerer: 3, wizard: 3 }
components: [V, M]
aim: One living creature
actions:
  - range: close
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: hour }
    intent: harm
    only: [vs:living]
