name: Suggestion, Mass
type: spell
slug: suggestion-mass
icon: public-speaker
description: The targets all follow a course of action that you put in a sentence or two and make sound sensible, now
  or when a condition you set is met. The spell ends once it is done. Anything plainly harmful fails, while a very
  sensible request may give −1 or −2 on the save.
school: enchantment
subschool: compulsion
descriptors: [language-dependent, mind-affecting]
levels: { bard: 5, sorcerer: 6, wizard: 6 }
components: [V, M]
aim: One living creature per level, all within 30 ft of each other
actions:
  - range: medium
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: hour }
    intent: harm
    only: [vs:living]
    targets: "@cl"
