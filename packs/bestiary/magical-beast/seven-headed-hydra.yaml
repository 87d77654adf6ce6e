name: Seven-Headed Hydra
type: npc
slug: seven-headed-hydra
icon: hydra
description: A huge marsh reptile with seven heads, all of which bite even when it moves or makes an attack of
  opportunity. Its reach is 10 ft.
printed:
  cr: 6
  size: huge
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 7, die: 10 }]
  hp: 77
  initiative: 1
  speed: { land: 20, swim: 20 }
  space: 15
  ac: { total: 17, touch: 9, flatFooted: 16, parts: [{ value: 8, source: natural }] }
  bab: 7
  grapple: 19
  attack: [{ name: bite, count: 7, bonus: [10], dice: 1d10, flat: 4 }]
  fullAttack: [[{ name: bite, count: 7, bonus: [10], dice: 1d10, flat: 4 }]]
  saves: { fort: 10, ref: 6, will: 4 }
  abilities: { str: 19, dex: 12, con: 20, int: 2, wis: 10, cha: 9 }
  skills: { listen: 7, spot: 7, swim: 12 }
  feats: [Iron Will, Toughness, Weapon Focus (bite)]
  bonusFeats: [Combat Reflexes]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: fastHealing, value: 17 }
    - { stat: sense.lowLight }
    - { stat: sense.scent }
items:
  - name: Heads
    type: feat
    slug: heads
    icon: hydra
    kind: special
    description:
      Each head has 11 hit points and can be sundered with a slashing weapon, which costs the body 5. Two heads
      grow back in 1d4 rounds, up to 14 in all, unless the stump takes 5 fire or acid damage first (a touch attack).
      Extra heads wither within a day. It dies when its body does, or when every stump is seared.
  - scent
