name: Six-Headed Hydra
type: npc
slug: six-headed-hydra
icon: hydra
description: A huge marsh reptile with six heads, all of which bite even when it moves or makes an attack of
  opportunity. Its reach is 10 ft.
printed:
  cr: 5
  size: huge
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 6, die: 10 }]
  hp: 66
  initiative: 1
  speed: { land: 20, swim: 20 }
  space: 15
  ac: { total: 16, touch: 9, flatFooted: 15, parts: [{ value: 7, source: natural }] }
  bab: 6
  grapple: 17
  attack: [{ name: bite, count: 6, bonus: [8], dice: 1d10, flat: 3 }]
  fullAttack: [[{ name: bite, count: 6, bonus: [8], dice: 1d10, flat: 3 }]]
  saves: { fort: 10, ref: 6, will: 4 }
  abilities: { str: 17, dex: 12, con: 20, int: 2, wis: 10, cha: 9 }
  skills: { listen: 6, spot: 7, swim: 11 }
  feats: [Iron Will, Toughness, Weapon Focus (bite)]
  bonusFeats: [Combat Reflexes]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: fastHealing, value: 16 }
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
      grow back in 1d4 rounds, up to 12 in all, unless the stump takes 5 fire or acid damage first (a touch attack).
      Extra heads wither within a day. It dies when its body does, or when every stump is seared.
  - scent
