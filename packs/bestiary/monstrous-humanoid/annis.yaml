name: Annis
type: npc
slug: annis
icon: witch-face
description: An eight-foot hag with iron-hard nails, who poses as someone harmless until her victims are apart. Its reach is 10 ft.
printed:
  cr: 6
  size: large
  creatureType: monstrous-humanoid
  alignment: ce
  languages: Common, Giant
  hitDice: [{ count: 7, die: 8 }]
  hp: 45
  initiative: 1
  speed: { land: 40 }
  space: 10
  ac: { total: 20, touch: 10, flatFooted: 19, parts: [{ value: 10, source: natural }] }
  bab: 7
  grapple: 18
  attack: [{ name: claw, bonus: [13], dice: 1d6, flat: 7 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [13], dice: 1d6, flat: 7 }
      - { name: bite, bonus: [8], dice: 1d6, flat: 3 }
  saves: { fort: 6, ref: 6, will: 6 }
  abilities: { str: 25, dex: 12, con: 14, int: 13, wis: 13, cha: 10 }
  skills: { bluff: 8, diplomacy: 2, disguise: 0, hide: 5, intimidate: 2, listen: 10, spot: 10 }
  feats: [Alertness, Blind-Fight, Great Fortitude]
  modifiers: [{ stat: dr.bludgeoning, value: 2 }, { stat: sense.darkvision, value: 60 }, { stat: sr, value: 19 }]
  spellLike:
    - grants:
        - { spell: disguise-self, perDay: 3, casterLevel: 8 }
        - { spell: fog-cloud, perDay: 3, casterLevel: 8 }
items:
  - { slug: improved-grab, note: "With a claw, against a Large or smaller foe." }
  - slug: rake
    note: +13 to hit, 1d6+7 damage each.
    actions:
      - intent: harm
        time: free
        attack: melee
        attackBonus: "@bab + @str - 1"
        shots: 2
        effects: [{ kind: damage, amount: 1d6 + @str, type: slashing }]
  - slug: rend
    note: 2d6+10 damage.
    actions:
      - { intent: harm, time: free, effects: [{ kind: damage, amount: 2d6 + @str * 3 / 2, type: slashing }] }
  - name: Covey
    type: feat
    slug: covey
    icon: cauldron
    kind: special
    description:
      "Three hags within 10 feet of each other can, all taking a full-round action, use these three times a day
      at caster level 9: [animate dead](slug:animate-dead), [bestow curse](slug:bestow-curse) (DC 17), [control
      weather](slug:control-weather), [dream](slug:dream), [forcecage](slug:forcecage), [mind blank](slug:mind-blank),
      [mirage arcana](slug:mirage-arcana) (DC 18), [polymorph](slug:polymorph), [veil](slug:veil) (DC 19) and
      [vision](slug:vision)."
