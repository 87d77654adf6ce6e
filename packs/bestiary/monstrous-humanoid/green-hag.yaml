name: Green Hag
type: npc
slug: green-hag
icon: witch-face
description: A crone of swamp and dark wood, who lures travelers with lights and sounds on moonless nights.
printed:
  cr: 5
  size: medium
  creatureType: monstrous-humanoid
  alignment: ce
  languages: Common, Giant
  hitDice: [{ count: 9, die: 8 }]
  hp: 49
  initiative: 1
  speed: { land: 30, swim: 30 }
  space: 5
  ac: { total: 22, touch: 11, flatFooted: 21, parts: [{ value: 11, source: natural }] }
  bab: 9
  grapple: 13
  attack: [{ name: claw, bonus: [13], dice: 1d4, flat: 4 }]
  fullAttack: [[{ name: claw, count: 2, bonus: [13], dice: 1d4, flat: 4 }]]
  saves: { fort: 6, ref: 7, will: 7 }
  abilities: { str: 19, dex: 12, con: 12, int: 13, wis: 13, cha: 14 }
  skills: { concentration: 7, knowledge-arcana: 7, hide: 9, listen: 11, spot: 11, swim: 12 }
  feats: [Alertness, Blind-Fight, Combat Casting, Great Fortitude]
  modifiers: [{ stat: sense.darkvision, value: 90 }, { stat: sr, value: 18 }]
  spellLike:
    - grants:
        - { spell: dancing-lights, casterLevel: 9 }
        - { spell: disguise-self, casterLevel: 9 }
        - { spell: ghost-sound, casterLevel: 9, dc: 12 }
        - { spell: invisibility, casterLevel: 9 }
        - { spell: pass-without-trace, casterLevel: 9 }
        - { spell: tongues, casterLevel: 9 }
        - { spell: water-breathing, casterLevel: 9 }
items:
  - name: Weakness
    type: feat
    slug: weakness
    icon: bestial-fangs
    kind: special
    description: Her touch deals 2d4 Strength damage (Fortitude DC 16 negates).
    actions:
      - intent: harm
        range: touch
        attack: melee-touch
        save: { type: fort, result: negates, dc: 14 + @cha }
        effects: [{ kind: ability, ability: str, amount: 2d4 }]
  - name: Mimicry
    type: feat
    slug: mimicry
    icon: sparkles
    kind: special
    description: She can imitate nearly any animal that lives near her lair.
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
