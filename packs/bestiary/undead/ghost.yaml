name: Ghost, 5th-Level Fighter
type: npc
slug: ghost
icon: floating-ghost
description: A human soldier who died with a duty undone, and haunts the place still. These figures are for when it
  manifests. It is a sample of what the ghost template makes.
printed:
  cr: 7
  size: medium
  creatureType: undead
  subtypes: [augmented-humanoid, incorporeal]
  alignment: ne
  languages: Common
  hitDice: [{ count: 5, die: 12 }]
  classes: { fighter: 5 }
  hp: 32
  initiative: 6
  speed: { fly: 30 }
  space: 5
  ac: { total: 15, touch: 15, flatFooted: 13, parts: [{ value: 3, source: deflection }] }
  bab: 5
  attack: [{ name: incorporeal touch, bonus: [7], touch: true, dice: 1d6 }]
  fullAttack: [[{ name: incorporeal touch, bonus: [7], touch: true, dice: 1d6 }]]
  saves: { fort: 4, ref: 3, will: 4 }
  abilities: { str: null, dex: 14, con: null, int: 10, wis: 12, cha: 16 }
  skills: { hide: 10, intimidate: 11, listen: 11, ride: 10, search: 8, spot: 11 }
  feats: [Alertness, Blind-Fight, Combat Reflexes, Dodge, Improved Initiative, Iron Will]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: turnResistance, value: 4 }]
items:
  - name: Manifestation
    type: feat
    slug: manifestation
    icon: ghost
    kind: special
    description: It dwells on the Ethereal Plane, and shows itself on the Material as an incorporeal figure. It can be
      attacked from either. While it shows itself, only magic and other incorporeal creatures can hurt it from the
      Material, and it ignores damage from solid sources half the time. Otherwise it and the Material Plane cannot touch
      each other.
  - name: Corrupting Touch
    type: feat
    slug: corrupting-touch
    icon: shadow-grasp
    kind: special
    description: Its incorporeal touch deals 1d6 damage to a living creature.
  - name: Frightful Moan
    type: feat
    slug: frightful-moan
    icon: terror
    kind: special
    description:
      Living creatures within 30 ft are panicked for 2d4 rounds (Will DC 15 negates). One that saves is immune to
      its moan for 24 hours.
    actions:
      - intent: harm
        area: { shape: burst, size: 30, centred: true }
        only: [vs:living]
        traits: [sonic, necromancy, mind-affecting, fear]
        save: { type: will, result: negates, dc: 12 + @cha }
        effects: [{ kind: lasting, conditions: [panicked], length: 2d4, unit: round }]
  - name: Malevolence
    type: feat
    slug: malevolence
    icon: bestial-fangs
    kind: special
    description:
      Once a round, while manifested, it can enter a creature's space, provoking no attack, and take its body as
      [magic jar](slug:magic-jar) does at caster level 10, with no receptacle (Will DC 18 negates). One that saves is
      immune for 24 hours.
    actions:
      - intent: harm
        perRound: true
        traits: [necromancy]
        save: { type: will, result: negates, dc: 15 + @cha }
        partial: true
  - name: Rejuvenation
    type: feat
    slug: rejuvenation
    icon: regeneration
    kind: special
    description:
      Destroyed, it returns in 2d4 days if 1d20 + its Hit Dice comes to 16. Only righting what keeps it here lays
      it for good.
