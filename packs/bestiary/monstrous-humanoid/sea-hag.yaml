name: Sea Hag
type: npc
slug: sea-hag
icon: witch-face
description: A hag of seas and weedy lakes, so hideous that the sight of her saps strength. She hides until she can show
  herself to many at once.
printed:
  cr: 4
  size: medium
  creatureType: monstrous-humanoid
  subtypes: [aquatic]
  alignment: ce
  languages: Common, Giant
  hitDice: [{ count: 3, die: 8 }]
  hp: 19
  initiative: 1
  speed: { land: 30, swim: 40 }
  space: 5
  ac: { total: 14, touch: 11, flatFooted: 13, parts: [{ value: 3, source: natural }] }
  bab: 3
  grapple: 7
  attack: [{ name: claw, bonus: [7], dice: 1d4, flat: 4 }]
  fullAttack: [[{ name: claw, count: 2, bonus: [7], dice: 1d4, flat: 4 }]]
  saves: { fort: 2, ref: 4, will: 4 }
  abilities: { str: 19, dex: 12, con: 12, int: 10, wis: 13, cha: 14 }
  skills: { knowledge-arcana: 3, hide: 4, listen: 6, spot: 6, swim: 12 }
  feats: [Alertness, Toughness]
  modifiers: [{ stat: sr, value: 14 }]
items:
  - name: Horrific Appearance
    type: feat
    slug: horrific-appearance
    icon: bestial-fangs
    kind: special
    description:
      Anyone but a hag who sees her takes 2d6 Strength damage (Fortitude DC 13 negates). Pass or fail, they are
      then safe from this hag for 24 hours.
    actions:
      - intent: harm
        time: free
        range: special
        targets: 20
        save: { type: fort, result: negates, dc: 11 + @cha }
        effects: [{ kind: ability, ability: str, amount: 2d6 }]
  - name: Evil Eye
    type: feat
    slug: evil-eye
    icon: evil-eyes
    kind: special
    description: Three times a day she dazes a creature within 30 feet for three days (Will DC 13 negates); [remove
      curse](slug:remove-curse) or [dispel evil](slug:dispel-evil) ends it. A creature so dazed also dies of fright
      (Fortitude DC 13 negates).
    actions:
      - intent: harm
        feet: 30
        traits: [fear]
        range: feet
        cost: { by: uses }
        effects: [{ kind: kill }, { kind: lasting, conditions: [dazed], length: 3, unit: day, on: always }]
        save: { type: fort, result: partial, dc: 11 + @cha, first: will }
    uses: 3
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
  - amphibious
