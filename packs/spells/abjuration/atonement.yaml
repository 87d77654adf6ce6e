name: Atonement
type: spell
slug: atonement
icon: prayer-beads
description: A creature that truly repents is cleared of deeds against its alignment. The spell can undo a magical
  change of alignment, restore a paladin's class, or return the spells of a druid or of a cleric of your deity. It can
  instead offer a creature of opposed alignment, other than an outsider, a free choice to take yours. It costs you 500
  XP only if the misdeeds were deliberate. The focus is a prayer device worth 500 gp.
school: abjuration
levels: { cleric: 5, druid: 5 }
components: [V, S, M, F, DF, XP]
aim: One living creature touched
actions:
  - name: No deliberate guilt
    time: hour
    range: touch
    sr: true
    intent: help
    only: [vs:living]
  - name: Deliberate misdeeds
    time: hour
    range: touch
    sr: true
    intent: help
    only: [vs:living]
    xpCost: 500
