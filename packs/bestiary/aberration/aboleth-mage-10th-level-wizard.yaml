name: Aboleth Mage, 10th-Level Wizard
type: npc
slug: aboleth-mage-10th-level-wizard
icon: angler-fish
description: An aboleth schooled in wizardry. It wards and hides itself first, then takes its enemies' minds one by one.
  Its reach is 10 ft.
printed:
  cr: 17
  size: huge
  creatureType: aberration
  subtypes: [aquatic]
  alignment: le
  languages: Aboleth, Aquan, Undercommon
  hitDice: [{ count: 8, die: 8 }, { count: 10, die: 4 }]
  classes: { wizard: 10 }
  hp: 177
  initiative: 7
  speed: { land: 10, swim: 60 }
  space: 15
  ac: { total: 18, touch: 11, flatFooted: 15, parts: [{ value: 7, source: natural }] }
  bab: 11
  grapple: 28
  attack: [{ name: tentacle, bonus: [18], dice: 1d6, flat: 9, plus: [slime] }]
  fullAttack: [[{ name: tentacle, count: 4, bonus: [18], dice: 1d6, flat: 9, plus: [slime] }]]
  saves: { fort: 15, ref: 10, will: 15 }
  abilities: { str: 28, dex: 16, con: 24, int: 20, wis: 16, cha: 14 }
  skills:
    bluff: 13
    concentration: 25
    decipher-script: 15
    diplomacy: 6
    disguise: 2
    intimidate: 4
    knowledge-arcana: 15
    knowledge-dungeoneering: 25
    knowledge-history: 15
    knowledge-planes: 15
    listen: 15
    search: 10
    sense-motive: 15
    spellcraft: 20
    spot: 17
    survival: 3
    swim: 8
  feats:
    - Combat Casting
    - Empower Spell
    - Eschew Materials
    - Great Fortitude
    - Improved Initiative
    - Lightning Reflexes
    - Scribe Scroll
    - Spell Focus (illusion)
    - Spell Focus (enchantment)
    - Spell Penetration
  modifiers: [{ stat: sense.darkvision, value: 60 }]
  spellLike:
    - name: Psionics
      grants:
        - { spell: hypnotic-pattern, casterLevel: 16, dc: 14 }
        - { spell: illusory-wall, casterLevel: 16, dc: 16 }
        - { spell: mirage-arcana, casterLevel: 16, dc: 17 }
        - { spell: persistent-image, casterLevel: 16, dc: 17 }
        - { spell: programmed-image, casterLevel: 16, dc: 18 }
        - { spell: project-image, casterLevel: 16, dc: 19 }
        - { spell: veil, casterLevel: 16, dc: 18 }
  casts:
    - class: wizard
      level: 10
      spells:
        - daze
        - detect-magic
        - resistance
        - alarm
        - charm-person
        - color-spray
        - mage-armor
        - magic-missile
        - blur
        - bulls-strength
        - darkness
        - foxs-cunning
        - see-invisibility
        - dispel-magic
        - displacement
        - fly
        - lightning-bolt
        - invisibility-greater
        - phantasmal-killer
        - scrying
        - stoneskin
        - hold-monster
        - wall-of-force
items:
  - name: Enslave
    type: feat
    slug: enslave
    icon: psychic-waves
    kind: special
    description: Three times a day it takes over a living creature within 30 feet, as [dominate
      person](slug:dominate-person) at caster level 16 (Will DC 16 negates). The slave saves again every 24 hours, and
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
      A tentacle hit turns skin to clear membrane over 1d4+1 minutes (Fortitude DC 21 negates). The victim loses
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
      21 negates), and suffocates after 2d6 minutes out of water.
    actions:
      - intent: harm
        time: free
        feet: 5
        duration: { kind: timed, length: 3, unit: hour }
        partial: true
        save: { type: fort, result: negates, dc: 14 + @con }
        range: feet
