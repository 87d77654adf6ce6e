name: Planar Ally, Lesser
type: spell
slug: planar-ally-lesser
icon: angel-outfit
description: "Your deity, or a power of your alignment, sends an elemental or outsider of its choosing, of up to 6 HD.
  It does one task for a fee agreed and paid first: per Hit Die, 100 gp for up to a minute per caster level, 500 gp
  for up to an hour per level, or 1,000 gp for up to a day per level. Safe work costs half, work dear to its cause
  half or nothing, and great danger more; it refuses suicide, for it can really die. You may ask for an individual by
  name, and the spell takes the alignment and element descriptors of what comes."
school: conjuration
subschool: calling
levels: { cleric: 4 }
components: [V, S, DF, XP]
xpCost: 100
aim: One elemental or outsider of up to 6 HD
actions:
  - time: minute
    timeCount: 10
    range: close
