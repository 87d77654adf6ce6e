name: Instant Summons
type: spell
slug: instant-summons
icon: cut-diamond
description: You bind the object to a sapphire. Later, crushing the gem and speaking your chosen word brings the
  object to your hand from anywhere, even another plane. If another creature has it, it stays, but you learn who that
  is and roughly where. Only you can use the gem.
school: conjuration
subschool: summoning
levels: { sorcerer: 7, wizard: 7 }
components: [V, S, M]
materialCost: 1000
aim: One object of up to 10 lb and 6 ft that bears your arcane mark
actions:
  - range: special
    duration: { kind: permanent }
