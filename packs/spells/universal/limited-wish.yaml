name: Limited Wish
type: spell
slug: limited-wish
icon: falling-star
description: You copy a sorcerer/wizard spell of up to 6th level or any other of up to 5th (one level less from a
  prohibited school), with a 7th-level save DC. Or you undo an affliction such as geas or insanity, or get something
  of like power, such as one sure hit or −7 on a foe's next save. Pay the copied spell's XP cost if it is over 300,
  and supply its material component if that costs over 1,000 gp.
school: universal
levels: { sorcerer: 7, wizard: 7 }
components: [V, S, XP]
xpCost: 300
aim: As you wish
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
  - name: Undo a geas or insanity
    range: special
    sr: true
    intent: help
    effects: [{ kind: remove, spells: [geas-lesser, geas-quest, insanity, symbol-of-insanity] }]
  - name: One sure hit
    range: special
    sr: true
    duration: { kind: timed }
    intent: help
    effects: [{ kind: lasting, modifiers: [{ stat: sureHit }], until: attack }]
  - name: Spoil the next save
    range: special
    sr: true
    duration: { kind: timed }
    intent: harm
    effects: [{ kind: lasting, modifiers: [{ stat: save, value: -7 }], until: used }]
  - name: Undo a curse or feeblemind
    range: special
    sr: true
    intent: help
    effects: [{ kind: remove, spells: [bestow-curse, feeblemind, mark-of-justice] }]
