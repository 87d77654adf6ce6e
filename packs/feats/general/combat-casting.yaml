name: Combat Casting
type: feat
slug: combat-casting
icon: magic-palm
description: "+4 on Concentration to cast defensively, or while grappling or pinned."
modifiers: [{ stat: skill.concentration, value: 4, note: "to cast defensively, grappling or pinned" }]
