name: Miracle
type: spell
slug: miracle
icon: prayer
description: Your deity, if the request suits its nature, copies a cleric or domain spell of up to 8th level or any
  other of up to 7th, with a 9th-level save DC. It can also undo afflictions such as feeblemind, or do something of
  like power. Pay a copied spell's XP cost, and supply its material component if that costs over 100 gp. A far greater
  request, such as saving a city from a flood or raising the fallen to fight on, costs you 5,000 XP.
school: evocation
levels: { cleric: 9 }
domains: { luck: 9 }
components: [V, S, XP]
aim: As you pray for
actions:
  - name: Instant effect
    range: special
    sr: true
  - name: Lasting effect
    range: special
    sr: true
    duration: { kind: timed }
  - name: Permanent effect
    range: special
    sr: true
    duration: { kind: permanent }
  - name: Healing
    range: special
    sr: true
    traits: [restorative]
  - name: Great request
    range: special
    sr: true
    xpCost: 5000
  - name: Undo feeblemind or insanity
    range: special
    sr: true
    intent: help
    effects: [{ kind: remove, spells: [feeblemind, insanity, symbol-of-insanity] }]
