name: Octopus, Giant
type: npc
slug: octopus-giant
icon: octopus
description: A territorial octopus with barbed arms ten feet long. Its reach is 10 ft (20 ft with tentacle).
printed:
  cr: 8
  size: large
  creatureType: animal
  subtypes: [aquatic]
  alignment: n
  hitDice: [{ count: 8, die: 8 }]
  hp: 47
  initiative: 2
  speed: { land: 20, swim: 30 }
  space: 10
  ac: { total: 18, touch: 11, flatFooted: 16, parts: [{ value: 7, source: natural }] }
  bab: 6
  grapple: 15
  attack: [{ name: tentacle, bonus: [10], dice: 1d4, flat: 5 }]
  fullAttack:
    - - { name: tentacle, count: 8, bonus: [10], dice: 1d4, flat: 5 }
      - { name: bite, bonus: [5], dice: 1d8, flat: 2 }
  saves: { fort: 7, ref: 8, will: 3 }
  abilities: { str: 20, dex: 15, con: 13, int: 2, wis: 12, cha: 3 }
  skills: { escape-artist: 12, hide: 12, listen: 4, spot: 6, swim: 13 }
  feats: [Alertness, Skill Focus (Hide), Toughness]
  modifiers: [{ stat: sense.lowLight }]
items:
  - { slug: improved-grab, note: "With a tentacle, against a foe of any size; it can then constrict." }
  - slug: constrict
    note: 2d8+6 damage.
    actions: [{ intent: harm, time: free, effects: [{ kind: damage, amount: 2d8 + 6, type: bludgeoning }] }]
  - { slug: ink-cloud, note: It fills a 20-ft cube. }
  - { slug: jet, note: It covers 200 ft. }
  - name: Severable Limbs
    type: feat
    slug: severable-limbs
    icon: curled-tentacle
    kind: special
    description: A tentacle (10 hp) can be sundered like a weapon, which costs it 5 hit points. It tends to flee after
      losing four. Lost limbs grow back in 1d10+10 days.
