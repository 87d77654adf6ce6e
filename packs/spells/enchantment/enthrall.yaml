name: Enthrall
type: spell
slug: enthrall
icon: lyre
description: While you speak or sing, for up to an hour, and for 1d3 rounds after, listeners are friendly and do
  nothing but attend to you; newcomers must save too. Those of a race or faith unfriendly to yours save at +4. A
  creature with 4 or more Hit Dice or Wisdom 16 or more stays alert and indifferent, and saves again on seeing
  something it opposes. Once per casting, ill-disposed onlookers can end it by heckling, if their best Charisma check,
  with aid, beats yours. Hostility toward any listener ends it and turns the audience unfriendly, and the alert ones
  hostile.
school: enchantment
subschool: charm
descriptors: [language-dependent, mind-affecting, sonic]
levels: { bard: 2, cleric: 2 }
components: [V, S]
aim: Any number of creatures
actions:
  - time: round
    range: medium
    save: { type: will, result: negates }
    sr: true
    duration: { kind: concentration, length: 1, unit: hour, lingers: 1d3 }
    intent: harm
    targets: 100
    partial: true
    effects: [{ kind: lasting, modifiers: [{ stat: noActions }] }]
