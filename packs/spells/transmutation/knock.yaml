name: Knock
type: spell
slug: knock
icon: unlocking
description: "Up to two things that keep the target shut give way: locks, bars, jams, welds, chains, secret catches or
  hold portal. An arcane lock is only suspended, for 10 minutes. It can't lift a portcullis or untie ropes and vines."
school: transmutation
levels: { sorcerer: 2, wizard: 2 }
components: [V]
aim: One door, box or chest of up to 10 sq. ft per level
actions:
  - range: medium
