name: Lillend
type: npc
slug: lillend
icon: lyre
description: A winged singer whose body ends in twenty feet of bright serpent coils. Gentle by nature, it is merciless
  to those who destroy art. Its reach is 10 ft. It flies with average maneuverability.
printed:
  cr: 7
  size: large
  creatureType: outsider
  subtypes: [chaotic, extraplanar, good]
  alignment: cg
  languages: Abyssal, Celestial, Common, Infernal
  hitDice: [{ count: 7, die: 8 }]
  hp: 45
  initiative: 3
  speed: { land: 20, fly: 70 }
  space: 10
  ac: { total: 17, touch: 12, flatFooted: 14, parts: [{ value: 5, source: natural }] }
  bab: 7
  grapple: 16
  attack: [{ name: short sword, bonus: [11], dice: 1d8, flat: 5, threat: 19 }]
  fullAttack:
    - - { name: short sword, bonus: [11, 6], dice: 1d8, flat: 5, threat: 19 }
      - { name: tail slap, bonus: [6], dice: 2d6, flat: 2 }
  saves: { fort: 7, ref: 10, will: 8 }
  abilities: { str: 20, dex: 17, con: 15, int: 14, wis: 16, cha: 18 }
  skills:
    appraise: 12
    concentration: 12
    diplomacy: 16
    knowledge-arcana: 12
    listen: 13
    perform-sing: 14
    sense-motive: 13
    spellcraft: 14
    spot: 13
    survival: 17
  feats: [Combat Casting, Extend Spell, Lightning Reflexes]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: immune.poison }, { stat: resist.fire, value: 10 }]
  spellLike:
    - grants:
        - { spell: darkness, perDay: 3, casterLevel: 10 }
        - { spell: hallucinatory-terrain, perDay: 3, casterLevel: 10, dc: 18 }
        - { spell: knock, perDay: 3, casterLevel: 10 }
        - { spell: light, perDay: 3, casterLevel: 10 }
        - { spell: charm-person, perDay: 1, casterLevel: 10, dc: 15 }
        - { spell: speak-with-animals, perDay: 1, casterLevel: 10 }
        - { spell: speak-with-plants, perDay: 1, casterLevel: 10 }
  casts:
    - class: bard
      level: 6
      spells:
        - dancing-lights
        - daze
        - detect-magic
        - lullaby
        - mage-hand
        - read-magic
        - charm-person
        - cure-light-wounds
        - identify
        - sleep
        - hold-person
        - invisibility
        - sound-burst
items:
  - { slug: improved-grab, note: With its tail slap; it can then constrict. }
  - slug: constrict
    note: 2d6+5 damage. Meanwhile it can use its sword, but takes no move actions.
    actions: [{ intent: harm, time: free, effects: [{ kind: damage, amount: 2d6 + @str, type: bludgeoning }] }]
  - name: Bardic Music
    type: feat
    slug: bardic-music
    icon: musical-notes
    kind: special
    description: "Six times a day it performs as a 6th-level bard: countersong, fascinate, inspire courage (+1), inspire
      competence (+2) or suggestion."
    uses: 6
    actions:
      - name: Inspire courage
        cost: { by: uses }
        range: special
        targets: 50
        duration: { kind: timed, dismissible: true }
        intent: help
        traits: [mind-affecting]
        effects:
          - kind: lasting
            modifiers:
              - { stat: attack, value: 1, type: morale }
              - { stat: damage, value: 1, type: morale }
              - { stat: save, value: 1, type: morale, when: [effect:charm|effect:fear] }
      - { name: Other music, cost: { by: uses } }
      - name: Fascinate
        cost: { by: uses }
        range: feet
        feet: 90
        targets: 2
        traits: [enchantment, compulsion, mind-affecting]
        duration: { kind: concentration, length: 6, unit: round }
      - name: Inspire competence
        cost: { by: uses }
        range: feet
        feet: 30
        only: ["!vs:self"]
        intent: help
        traits: [mind-affecting]
        duration: { kind: concentration, length: 2, unit: minute }
        effects:
          - kind: lasting
            modifiers: [{ stat: skill, value: 2, type: competence, note: with the skill that the bard named }]
      - name: Suggestion
        range: feet
        feet: 90
        only: [vs:fascinated]
        intent: harm
        save: { type: will, result: negates, dc: 13 + @cha }
        traits: [enchantment, compulsion, mind-affecting, language-dependent]
        duration: { kind: timed, length: 6, unit: hour }
