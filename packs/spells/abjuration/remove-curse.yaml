name: Remove Curse
type: spell
slug: remove-curse
icon: breaking-chain
description: Lifts every curse on the subject, except those that name a stronger remedy or caster. Cursed arms and
  armor stay cursed, but their bearer can be rid of them. It counters and dispels _bestow curse_.
school: abjuration
levels: { bard: 3, cleric: 3, paladin: 3, sorcerer: 4, wizard: 4, adept: 3 }
components: [V, S]
aim: One creature or item touched
actions:
  - range: touch
    counters: [bestow-curse]
    save: { type: will, result: negates, harmless: true }
    sr: true
    intent: help
    effects:
      - { kind: remove, traits: [curse], spells: [bestow-curse, unholy-blight] }
      # Weaker victims lie in a coma for as long as they are sickened, and only a dispelling ends that.
      - { kind: remove, spells: [eyebite], minHd: 5 }
