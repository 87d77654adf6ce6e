name: Make Whole
type: spell
slug: make-whole
icon: hammer-nails
description: A broken object of any material is as good as new, however many its pieces, though lost magic doesn't
  return. It can't restore what was warped, burned, melted or reduced to dust, nor rods, staffs, wands or constructs.
school: transmutation
levels: { cleric: 2 }
components: [V, S]
aim: One object of up to 10 cu. ft per level
actions:
  - range: close
    save: { type: will, result: negates, harmless: true, object: true }
    sr: true
