name: Harpy
type: npc
slug: harpy
icon: harpy
description: A filthy, vulture-bodied singer who draws travelers to her and kills them slowly. It flies with average
  maneuverability.
printed:
  cr: 4
  size: medium
  creatureType: monstrous-humanoid
  alignment: ce
  hitDice: [{ count: 7, die: 8 }]
  hp: 31
  initiative: 2
  speed: { land: 20, fly: 80 }
  space: 5
  ac: { total: 13, touch: 12, flatFooted: 11, parts: [{ value: 1, source: natural }] }
  bab: 7
  grapple: 7
  attack: [{ name: club, bonus: [7], dice: 1d6 }]
  fullAttack: [[{ name: club, bonus: [7, 2], dice: 1d6 }, { name: claw, count: 2, bonus: [2], dice: 1d3 }]]
  saves: { fort: 2, ref: 7, will: 6 }
  abilities: { str: 10, dex: 15, con: 10, int: 7, wis: 12, cha: 17 }
  skills: { bluff: 11, intimidate: 7, listen: 7, perform-oratory: 5, spot: 3 }
  feats: [Dodge, Flyby Attack, Persuasive]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - name: Captivating Song
    type: feat
    slug: captivating-song
    icon: sound-waves
    kind: special
    description: Everyone but harpies within 300 feet is captivated while it sings and for 1 round after (Will DC 16
      negates; a success protects against this harpy for 24 hours). Victims walk straight to it and do nothing but
      defend themselves, and within 5 feet not even that. A dangerous path or a countersong allows another save.
    actions:
      - intent: harm
        area: { shape: burst, size: 300, centred: true }
        duration: { kind: concentration }
        partial: true
        save: { type: will, result: negates, dc: 13 + @cha }
        traits: [sonic, mind-affecting, charm]
        effects: [{ kind: lasting, modifiers: [{ stat: noActions }] }]
