name: Aboleth
type: npc
slug: aboleth
icon: angler-fish
description: A huge, slimy, tentacled fish of sunless lakes. It hides behind illusions and sends enslaved minds to do
  its fighting. Its reach is 10 ft.
printed:
  cr: 7
  size: huge
  creatureType: aberration
  subtypes: [aquatic]
  alignment: le
  languages: Aboleth, Aquan, Undercommon
  hitDice: [{ count: 8, die: 8 }]
  hp: 76
  initiative: 1
  speed: { land: 10, swim: 60 }
  space: 15
  ac: { total: 16, touch: 9, flatFooted: 15, parts: [{ value: 7, source: natural }] }
  bab: 6
  grapple: 22
  attack: [{ name: tentacle, bonus: [12], dice: 1d6, flat: 8, plus: [slime] }]
  fullAttack: [[{ name: tentacle, count: 4, bonus: [12], dice: 1d6, flat: 8, plus: [slime] }]]
  saves: { fort: 7, ref: 3, will: 11 }
  abilities: { str: 26, dex: 12, con: 20, int: 15, wis: 17, cha: 17 }
  skills: { concentration: 16, knowledge-arcana: 13, listen: 16, spot: 16, swim: 8 }
  feats: [Alertness, Combat Casting, Iron Will]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
  spellLike:
    - name: Psionics
      grants:
        - { spell: hypnotic-pattern, casterLevel: 16, dc: 15 }
        - { spell: illusory-wall, casterLevel: 16, dc: 17 }
        - { spell: mirage-arcana, casterLevel: 16, dc: 18 }
        - { spell: persistent-image, casterLevel: 16, dc: 18 }
        - { spell: programmed-image, casterLevel: 16, dc: 19 }
        - { spell: project-image, casterLevel: 16, dc: 20 }
        - { spell: veil, casterLevel: 16, dc: 19 }
items:
  - name: Enslave
    type: feat
    slug: enslave
    icon: psychic-waves
    kind: special
    description: Three times a day it takes over a living creature within 30 feet, as [dominate
      person](slug:dominate-person) at caster level 16 (Will DC 17 negates). The slave saves again every 24 hours, and
      is freed by [remove curse](slug:remove-curse), by the aboleth's death or by a mile of distance.
    actions:
      - intent: harm
        feet: 30
        only: [vs:living]
        duration: { kind: timed, length: 16, unit: day }
        partial: true
        save: { type: will, result: negates, dc: 14 + @cha }
        traits: [enchantment, compulsion, mind-affecting]
        range: feet
        cost: { by: uses }
    uses: 3
  - name: Slime
    type: feat
    slug: slime
    icon: bestial-fangs
    kind: special
    description:
      A tentacle hit turns skin to clear membrane over 1d4+1 minutes (Fortitude DC 19 negates). The victim loses
      1 point of natural armor, if it has any, and takes 1d12 damage for every 10 minutes it is not kept wet with cool,
      fresh water. [Remove disease](slug:remove-disease) stops the change; once it is complete, only [heal](slug:heal)
      or its mass form undoes it.
    actions:
      - intent: harm
        partial: true
        save: { type: fort, result: negates, dc: 14 + @con }
        rides: hit
        when: [weapon:tentacle]
      - { intent: harm, name: Drying out, range: special, effects: [{ kind: damage, amount: 1d12 }] }
  - name: Mucus Cloud
    type: feat
    slug: mucus-cloud
    icon: bestial-fangs
    kind: special
    description:
      Underwater, a foot of mucus surrounds it. Whoever inhales it cannot breathe air for 3 hours (Fortitude DC
      19 negates), and suffocates after 2d6 minutes out of water.
    actions:
      - intent: harm
        time: free
        feet: 5
        duration: { kind: timed, length: 3, unit: hour }
        partial: true
        save: { type: fort, result: negates, dc: 14 + @con }
        range: feet
