name: Baleful Polymorph
type: spell
slug: baleful-polymorph
icon: frog-prince
description: On a failed Fortitude save the target becomes a Small or smaller animal of at most 1 Hit Die; it has +4
  if that shape would kill it. If it then fails a Will save, it also takes the animal's alignment, mental scores and
  special abilities, losing its own spells and extraordinary, supernatural and spell-like abilities. Its levels, hit
  points, base attack and base saves remain. Incorporeal and gaseous creatures are immune, and a shapechanger can
  revert as a standard action.
school: transmutation
levels: { druid: 5, sorcerer: 5, wizard: 5, adept: 5 }
components: [V, S]
aim: One creature
actions:
  - range: close
    save: { type: fort, result: negates }
    sr: true
    duration: { kind: permanent }
    intent: harm
    only: ["!vs:incorporeal"]
    traits: [polymorph]
  - name: Lose its mind
    rides: sequel
    intent: harm
    save: { type: will, result: negates }
    traits: [polymorph]
    duration: { kind: permanent }
    effects: [{ kind: lasting, modifiers: [{ stat: noCasting }] }]
