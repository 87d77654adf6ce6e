name: Mnemonic Enhancer
type: spell
slug: mnemonic-enhancer
icon: spell-book
description: Either prepare three more levels of spells, counting a cantrip as half, or regain a spell of up to 3rd
  level that you cast in the round before you began this one. They fade if not cast within 24 hours. The focus is an
  ivory plaque worth 50 gp.
school: transmutation
levels: { wizard: 4 }
components: [V, S, M, F]
aim: You
actions:
  - time: minute
    timeCount: 10
    range: personal
    intent: help
