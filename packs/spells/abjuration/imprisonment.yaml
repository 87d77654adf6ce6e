name: Imprisonment
type: spell
slug: imprisonment
icon: imprisoned
description: The target is sealed, in suspended animation, deep under the earth until freedom is cast on this spot. It
  saves at −4 if you know its name and something of its life. Discern location, miracle or wish can find it but not
  release it, and lesser divinations fail.
school: abjuration
levels: { sorcerer: 9, wizard: 9 }
components: [V, S]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates }
    sr: true
    intent: harm
    attack: melee-touch
    partial: true
    effects: [{ kind: lasting, conditions: [banished] }]
