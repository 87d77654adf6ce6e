name: Eight-Headed Hydra
type: npc
slug: eight-headed-hydra
icon: hydra
description: A huge marsh reptile with eight heads, all of which bite even when it moves or makes an attack of
  opportunity. Its reach is 10 ft.
printed:
  cr: 7
  size: huge
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 8, die: 10 }]
  hp: 87
  initiative: 1
  speed: { land: 20, swim: 20 }
  space: 15
  ac: { total: 18, touch: 9, flatFooted: 17, parts: [{ value: 9, source: natural }] }
  bab: 8
  grapple: 20
  attack: [{ name: bite, count: 8, bonus: [11], dice: 1d10, flat: 4 }]
  fullAttack: [[{ name: bite, count: 8, bonus: [11], dice: 1d10, flat: 4 }]]
  saves: { fort: 11, ref: 7, will: 4 }
  abilities: { str: 19, dex: 12, con: 20, int: 2, wis: 10, cha: 9 }
  skills: { listen: 7, spot: 8, swim: 12 }
  feats: [Iron Will, Toughness, Weapon Focus (bite)]
  bonusFeats: [Combat Reflexes]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: fastHealing, value: 18 }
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
      grow back in 1d4 rounds, up to 16 in all, unless the stump takes 5 fire or acid damage first (a touch attack).
      Extra heads wither within a day. It dies when its body does, or when every stump is seared.
  - scent
