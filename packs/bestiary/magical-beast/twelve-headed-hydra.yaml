name: Twelve-Headed Hydra
type: npc
slug: twelve-headed-hydra
icon: hydra
description: A huge marsh reptile with twelve heads, all of which bite even when it moves or makes an attack of
  opportunity. Its reach is 10 ft.
printed:
  cr: 11
  size: huge
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 12, die: 10 }]
  hp: 129
  initiative: 1
  speed: { land: 20, swim: 20 }
  space: 15
  ac: { total: 22, touch: 9, flatFooted: 21, parts: [{ value: 13, source: natural }] }
  bab: 12
  grapple: 26
  attack: [{ name: bite, count: 12, bonus: [17], dice: 2d8, flat: 6 }]
  fullAttack: [[{ name: bite, count: 12, bonus: [17], dice: 2d8, flat: 6 }]]
  saves: { fort: 13, ref: 9, will: 6 }
  abilities: { str: 23, dex: 12, con: 20, int: 2, wis: 10, cha: 9 }
  skills: { listen: 9, spot: 10, swim: 14 }
  feats: [Blind-Fight, Improved Natural Attack (bite), Iron Will, Toughness, Weapon Focus (bite)]
  bonusFeats: [Combat Reflexes]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: fastHealing, value: 22 }
    - { stat: sense.lowLight }
    - { stat: sense.scent }
items:
  - name: Heads
    type: feat
    slug: heads
    icon: hydra
    kind: special
    description:
      Each head has 10 hit points and can be sundered with a slashing weapon, which costs the body 5. Two heads
      grow back in 1d4 rounds, up to 24 in all, unless the stump takes 5 fire or acid damage first (a touch attack).
      Extra heads wither within a day. It dies when its body does, or when every stump is seared.
  - scent
