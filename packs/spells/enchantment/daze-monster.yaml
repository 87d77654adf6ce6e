name: Daze Monster
type: spell
slug: daze-monster
icon: star-swirl
description: "A living creature of 6 or fewer Hit Dice is dazed: it loses its actions, but defends itself as usual."
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { bard: 2, sorcerer: 2, wizard: 2 }
components: [V, S, M]
aim: One living creature of up to 6 HD
actions:
  - range: medium
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: 1, unit: round }
    intent: harm
    only: [vs:living]
    effects: [{ kind: lasting, conditions: [dazed], maxHd: 6 }]
