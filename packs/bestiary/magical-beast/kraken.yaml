name: Kraken
type: npc
slug: kraken
icon: kraken-tentacle
description: A cunning squid the size of a ship. Two barbed 60-ft tentacles haul prey in toward six crushing arms and a
  beak. Its reach is 15 ft (60 ft with tentacle, 30 ft with arm).
printed:
  cr: 12
  size: gargantuan
  creatureType: magical-beast
  subtypes: [aquatic]
  alignment: ne
  languages: Aquan, Common
  hitDice: [{ count: 20, die: 10 }]
  hp: 290
  initiative: 4
  speed: { swim: 20 }
  space: 20
  ac: { total: 20, touch: 6, flatFooted: 20, parts: [{ value: 14, source: natural }] }
  bab: 20
  grapple: 44
  attack: [{ name: tentacle, bonus: [28], dice: 2d8, flat: 12, threat: 19 }]
  fullAttack:
    - - { name: tentacle, count: 2, bonus: [28], dice: 2d8, flat: 12, threat: 19 }
      - { name: arm, count: 6, bonus: [23], dice: 1d6, flat: 6 }
      - { name: bite, bonus: [23], dice: 4d6, flat: 6 }
  saves: { fort: 21, ref: 12, will: 13 }
  abilities: { str: 34, dex: 10, con: 29, int: 21, wis: 20, cha: 20 }
  skills:
    concentration: 21
    diplomacy: 7
    hide: 0
    intimidate: 16
    knowledge-geography: 17
    knowledge-nature: 16
    listen: 30
    search: 28
    sense-motive: 17
    spot: 30
    survival: 5
    swim: 20
    use-magic-device: 16
  feats:
    - Alertness
    - Blind-Fight
    - Combat Expertise
    - Improved Critical (tentacle)
    - Improved Initiative
    - Improved Trip
    - Iron Will
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }]
  spellLike:
    - grants:
        - { spell: control-weather, perDay: 1, casterLevel: 9 }
        - { spell: control-winds, perDay: 1, casterLevel: 9 }
        - { spell: dominate-animal, perDay: 1, casterLevel: 9, dc: 18 }
        - { spell: resist-energy, perDay: 1, casterLevel: 9 }
items:
  - { slug: improved-grab, note: With an arm or a tentacle; it can then constrict. }
  - slug: constrict
    name: Constrict (Tentacle)
    note: 2d8+12 damage.
    actions: [{ intent: harm, time: free, effects: [{ kind: damage, amount: 2d8 + @str, type: bludgeoning }] }]
  - name: Constrict (Arm)
    type: feat
    icon: snake-spiral
    kind: special
    description: Each grapple check that it wins crushes the foe for this damage.
    slug: constrict-arm
    note: 1d6+6 damage.
    actions:
      - { intent: harm, time: free, effects: [{ kind: damage, amount: 1d6 + @str / 2, type: bludgeoning }] }
  - { slug: ink-cloud, note: It fills an 80-ft spread. }
  - { slug: jet, note: It covers 280 ft. }
  - name: Severable Limbs
    type: feat
    slug: severable-limbs
    icon: curled-tentacle
    kind: special
    description:
      A tentacle (20 hp) or an arm (10 hp) can be sundered like a weapon, which costs the kraken half that many
      hit points. It tends to flee after losing both tentacles or three arms. Lost limbs grow back in 1d10+10 days.
