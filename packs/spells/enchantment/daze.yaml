name: Daze
type: spell
slug: daze
icon: star-struck
description: "A humanoid of 4 or fewer Hit Dice is dazed: it loses its actions, but defends itself as usual."
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { bard: 0, sorcerer: 0, wizard: 0 }
components: [V, S, M]
aim: One humanoid of up to 4 HD
actions:
  - range: close
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: 1, unit: round }
    intent: harm
    only: [vs:humanoid]
    effects: [{ kind: lasting, conditions: [dazed], maxHd: 4 }]
