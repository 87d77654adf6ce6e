name: Bard
type: class
slug: bard
icon: lyre
description: A wandering performer and dabbler, whose music is magic. A bard can't be lawful.
hitDie: 6
ref: good
will: good
skillPoints: 6
classSkills:
  [
    appraise,
    balance,
    bluff,
    climb,
    concentration,
    craft,
    decipher-script,
    diplomacy,
    disguise,
    escape-artist,
    gather-information,
    hide,
    jump,
    knowledge-arcana,
    knowledge-architecture,
    knowledge-dungeoneering,
    knowledge-geography,
    knowledge-history,
    knowledge-local,
    knowledge-nature,
    knowledge-nobility,
    knowledge-religion,
    knowledge-planes,
    listen,
    move-silently,
    perform,
    profession,
    sense-motive,
    sleight-of-hand,
    speak-language,
    spellcraft,
    swim,
    tumble,
    use-magic-device,
  ]
startingGold: 4d4 * 10
prerequisites: [{ needs: alignment, what: nonlawful }]
features:
  - slug: proficiencies
    name: Proficiencies
    description: >-
      Simple weapons, longsword, rapier, sap, short sword, shortbow and whip; light armor, and shields other than the
      tower shield.
    modifiers:
      - { stat: proficient.simple }
      - { stat: proficient.longsword }
      - { stat: proficient.rapier }
      - { stat: proficient.sap }
      - { stat: proficient.sword-short }
      - { stat: proficient.shortbow }
      - { stat: proficient.shortbow-composite }
      - { stat: proficient.whip }
      - { stat: proficient.light-armor }
      - { stat: proficient.shield }
  - slug: armored-casting
    name: Armored Casting
    description: Light armor gives your bard spells no chance of failure.
    modifiers: [{ stat: lightArmorCasting }]
  - slug: bardic-knowledge
    name: Bardic Knowledge
    description: >-
      To recall a legend or piece of lore, roll an Intelligence check and add your bard level: DC 10 for what is
      common, up to 30 for what is all but lost.
    modifiers: [{ stat: check.int, value: "@classLevel", note: to recall lore }]
  - slug: bardic-music
    name: Bardic Music
    description: >-
      One performance a day per bard level, with at least 3 ranks in Perform. Inspire courage gives allies who hear
      you a +1 morale bonus to hit, on weapon damage and on saves against charm and fear (+2 at level 8, +3 at 14, +4
      at 20); it lasts 5 rounds after you stop. Countersong lets those within 30 ft use your Perform check as their save
      against sonic or spoken magic, for up to 10 rounds. Fascinate holds one creature within 90 ft, and another per
      three levels after the first, unless its Will save matches your Perform check.
    uses: "@classLevel"
    actions:
      - name: Inspire courage
        cost: { by: uses }
        range: special
        targets: 50
        intent: help
        traits: [mind-affecting]
        duration: { kind: concentration, dismissible: true, lingers: 5 }
        effects:
          - kind: lasting
            modifiers:
              - { stat: attack, value: "max(1, (@classLevel + 4) / 6)", type: morale }
              - { stat: damage, value: "max(1, (@classLevel + 4) / 6)", type: morale }
              - { stat: save, value: "max(1, (@classLevel + 4) / 6)", type: morale, when: [effect:charm|effect:fear] }
      - name: Countersong
        cost: { by: uses }
        range: personal
        duration: { kind: timed, length: 10, unit: round, dismissible: true }
      - name: Fascinate
        cost: { by: uses }
        range: feet
        feet: 90
        targets: "(@classLevel + 2) / 3"
        traits: [enchantment, compulsion, mind-affecting]
        duration: { kind: concentration, length: "@classLevel", unit: round }
  - slug: inspire-competence
    name: Inspire Competence
    level: 3
    description: >-
      With 6 ranks in Perform, give one ally within 30 ft a +2 competence bonus with one skill while you play, for up
      to 2 minutes. It takes a use of Bardic Music.
    actions:
      - cost: { by: uses, shares: bardic-music }
        range: feet
        feet: 30
        only: ["!vs:self"]
        intent: help
        traits: [mind-affecting]
        duration: { kind: concentration, length: 2, unit: minute }
        effects:
          - kind: lasting
            modifiers: [{ stat: skill, value: 2, type: competence, note: with the skill that the bard named }]
  - slug: bardic-suggestion
    name: Suggestion
    level: 6
    description: >-
      With 9 ranks in Perform, plant a [suggestion](slug:suggestion) in a creature that you have fascinated. It takes
      no further use of Bardic Music.
    actions:
      - range: feet
        feet: 90
        only: [vs:fascinated]
        intent: harm
        save: { type: will, result: negates, dc: 10 + @classLevel / 2 + @cha }
        traits: [enchantment, compulsion, mind-affecting, language-dependent]
        duration: { kind: timed, length: "@classLevel", unit: hour }
  - slug: inspire-greatness
    name: Inspire Greatness
    level: 9
    description: >-
      With 12 ranks in Perform, give an ally within 30 ft two d10 Hit Dice as temporary hit points, +2 competence to
      hit and +1 on Fortitude saves, until 5 rounds after you stop. It reaches one more ally for every three levels
      after 9. Each adds twice its Constitution modifier to the hit points. It takes a use of Bardic Music.
    actions:
      - cost: { by: uses, shares: bardic-music }
        range: feet
        feet: 30
        targets: "(@classLevel - 6) / 3"
        intent: help
        traits: [mind-affecting]
        duration: { kind: concentration, dismissible: true, lingers: 5 }
        effects:
          - { kind: temp, amount: 2d10 }
          - kind: lasting
            modifiers: [{ stat: attack, value: 2, type: competence }, { stat: fort, value: 1, type: competence }]
        partial: true
  - slug: song-of-freedom
    name: Song of Freedom
    level: 12
    description: >-
      With 15 ranks in Perform, a minute of music works as [break enchantment](slug:break-enchantment) on another
      creature within 30 ft. It takes a use of Bardic Music.
    actions:
      - cost: { by: uses, shares: bardic-music }
        time: minute
        range: feet
        feet: 30
  - slug: inspire-heroics
    name: Inspire Heroics
    level: 15
    description: >-
      With 18 ranks in Perform, a full round of music gives a creature within 30 ft +4 morale on saves and a +4 dodge
      bonus to AC, until 5 rounds after you stop. It reaches two at level 18. It takes a use of Bardic Music.
    actions:
      - cost: { by: uses, shares: bardic-music }
        range: feet
        feet: 30
        targets: "(@classLevel - 12) / 3"
        intent: help
        traits: [mind-affecting]
        duration: { kind: concentration, dismissible: true, lingers: 5 }
        effects:
          - kind: lasting
            modifiers: [{ stat: save, value: 4, type: morale }, { stat: ac, value: 4, type: dodge }]
  - slug: bardic-mass-suggestion
    name: Mass Suggestion
    level: 18
    description: With 21 ranks in Perform, your suggestion can reach all the creatures that you have fascinated.
    actions:
      - range: feet
        feet: 90
        targets: "(@classLevel + 2) / 3"
        only: [vs:fascinated]
        intent: harm
        save: { type: will, result: negates, dc: 10 + @classLevel / 2 + @cha }
        traits: [enchantment, compulsion, mind-affecting, language-dependent]
        duration: { kind: timed, length: "@classLevel", unit: hour }
casting: spontaneous
spellList: bard
spoken: true
spellsPerDay:
  - [2, null, null, null, null, null, null]
  - [3, 0, null, null, null, null, null]
  - [3, 1, null, null, null, null, null]
  - [3, 2, 0, null, null, null, null]
  - [3, 3, 1, null, null, null, null]
  - [3, 3, 2, null, null, null, null]
  - [3, 3, 2, 0, null, null, null]
  - [3, 3, 3, 1, null, null, null]
  - [3, 3, 3, 2, null, null, null]
  - [3, 3, 3, 2, 0, null, null]
  - [3, 3, 3, 3, 1, null, null]
  - [3, 3, 3, 3, 2, null, null]
  - [3, 3, 3, 3, 2, 0, null]
  - [4, 3, 3, 3, 3, 1, null]
  - [4, 4, 3, 3, 3, 2, null]
  - [4, 4, 4, 3, 3, 2, 0]
  - [4, 4, 4, 4, 3, 3, 1]
  - [4, 4, 4, 4, 4, 3, 2]
  - [4, 4, 4, 4, 4, 4, 3]
  - [4, 4, 4, 4, 4, 4, 4]
spellsKnown:
  - [4, null, null, null, null, null, null]
  - [5, 2, null, null, null, null, null]
  - [6, 3, null, null, null, null, null]
  - [6, 3, 2, null, null, null, null]
  - [6, 4, 3, null, null, null, null]
  - [6, 4, 3, null, null, null, null]
  - [6, 4, 4, 2, null, null, null]
  - [6, 4, 4, 3, null, null, null]
  - [6, 4, 4, 3, null, null, null]
  - [6, 4, 4, 4, 2, null, null]
  - [6, 4, 4, 4, 3, null, null]
  - [6, 4, 4, 4, 3, null, null]
  - [6, 4, 4, 4, 4, 2, null]
  - [6, 4, 4, 4, 4, 3, null]
  - [6, 4, 4, 4, 4, 3, null]
  - [6, 5, 4, 4, 4, 4, 2]
  - [6, 5, 5, 4, 4, 4, 3]
  - [6, 5, 5, 5, 4, 4, 3]
  - [6, 5, 5, 5, 5, 4, 4]
  - [6, 5, 5, 5, 5, 5, 4]
