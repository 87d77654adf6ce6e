name: Nine-Headed Hydra
type: npc
slug: nine-headed-hydra
icon: hydra
description: A huge marsh reptile with nine heads, all of which bite even when it moves or makes an attack of
  opportunity. Its reach is 10 ft.
printed:
  cr: 8
  size: huge
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 9, die: 10 }]
  hp: 97
  initiative: 1
  speed: { land: 20, swim: 20 }
  space: 15
  ac: { total: 19, touch: 9, flatFooted: 18, parts: [{ value: 10, source: natural }] }
  bab: 9
  grapple: 22
  attack: [{ name: bite, count: 9, bonus: [13], dice: 1d10, flat: 5 }]
  fullAttack: [[{ name: bite, count: 9, bonus: [13], dice: 1d10, flat: 5 }]]
  saves: { fort: 11, ref: 7, will: 5 }
  abilities: { str: 21, dex: 12, con: 20, int: 2, wis: 10, cha: 9 }
  skills: { listen: 8, spot: 8, swim: 13 }
  feats: [Blind-Fight, Iron Will, Toughness, Weapon Focus (bite)]
  bonusFeats: [Combat Reflexes]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: fastHealing, value: 19 }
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
      grow back in 1d4 rounds, up to 18 in all, unless the stump takes 5 fire or acid damage first (a touch attack).
      Extra heads wither within a day. It dies when its body does, or when every stump is seared.
  - scent
