name: Planar Ally
type: spell
slug: planar-ally
icon: angel-wings
description: "Your deity, or a power of your alignment, sends an elemental or outsider of its choosing, or two of a
  kind who bargain as one, of up to 12 HD in all. It does one task for a fee agreed and paid first: per Hit Die, 100
  gp for up to a minute per caster level, 500 gp for up to an hour per level, or 1,000 gp for up to a day per level.
  Safe work costs half, work dear to its cause half or nothing, and great danger more; it refuses suicide, for it can
  really die. You may ask for an individual by name, and the spell takes the alignment and element descriptors of what
  comes."
school: conjuration
subschool: calling
levels: { cleric: 6 }
components: [V, S, DF, XP]
xpCost: 250
aim: One or two elementals or outsiders, 12 HD in all
actions:
  - time: minute
    timeCount: 10
    range: close
