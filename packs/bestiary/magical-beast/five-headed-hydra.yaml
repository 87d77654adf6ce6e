name: Five-Headed Hydra
type: npc
slug: five-headed-hydra
icon: hydra
description: A huge marsh reptile with five heads, all of which bite even when it moves or makes an attack of
  opportunity. Its reach is 10 ft.
printed:
  cr: 4
  size: huge
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 5, die: 10 }]
  hp: 55
  initiative: 1
  speed: { land: 20, swim: 20 }
  space: 15
  ac: { total: 15, touch: 9, flatFooted: 14, parts: [{ value: 6, source: natural }] }
  bab: 5
  grapple: 16
  attack: [{ name: bite, count: 5, bonus: [6], dice: 1d10, flat: 3 }]
  fullAttack: [[{ name: bite, count: 5, bonus: [6], dice: 1d10, flat: 3 }]]
  saves: { fort: 9, ref: 5, will: 3 }
  abilities: { str: 17, dex: 12, con: 20, int: 2, wis: 10, cha: 9 }
  skills: { listen: 6, spot: 6, swim: 11 }
  feats: [Iron Will, Toughness]
  bonusFeats: [Combat Reflexes]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: fastHealing, value: 15 }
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
      grow back in 1d4 rounds, up to 10 in all, unless the stump takes 5 fire or acid damage first (a touch attack).
      Extra heads wither within a day. It dies when its body does, or when every stump is seared.
  - scent
