name: Squid, Giant
type: npc
slug: squid-giant
icon: giant-squid
description: A ravenous squid with a twenty-foot body, which attacks nearly anything. Its reach is 15 ft (30 ft with tentacle).
printed:
  cr: 9
  size: huge
  creatureType: animal
  subtypes: [aquatic]
  alignment: n
  hitDice: [{ count: 12, die: 8 }]
  hp: 72
  initiative: 3
  speed: { swim: 80 }
  space: 15
  ac: { total: 17, touch: 11, flatFooted: 14, parts: [{ value: 6, source: natural }] }
  bab: 9
  grapple: 29
  attack: [{ name: tentacle, bonus: [15], dice: 1d6, flat: 8 }]
  fullAttack:
    - - { name: tentacle, count: 10, bonus: [15], dice: 1d6, flat: 8 }
      - { name: bite, bonus: [10], dice: 2d8, flat: 4 }
  saves: { fort: 9, ref: 11, will: 5 }
  abilities: { str: 26, dex: 17, con: 13, int: 1, wis: 12, cha: 2 }
  skills: { listen: 10, spot: 11, swim: 16 }
  feats: [Alertness, Diehard, Endurance, Toughness, Toughness]
  modifiers: [{ stat: sense.lowLight }]
items:
  - { slug: improved-grab, note: "With a tentacle, against a foe of any size; it can then constrict." }
  - slug: constrict
    note: 1d6+8 damage.
    actions: [{ intent: harm, time: free, effects: [{ kind: damage, amount: 1d6 + @str, type: bludgeoning }] }]
  - { slug: ink-cloud, note: It fills a 20-ft cube. }
  - { slug: jet, note: It covers 320 ft. }
  - name: Severable Limbs
    type: feat
    slug: severable-limbs
    icon: curled-tentacle
    kind: special
    description: A tentacle (10 hp) can be sundered like a weapon, which costs it 5 hit points. It tends to flee after
      losing five. Lost limbs grow back in 1d10+10 days.
