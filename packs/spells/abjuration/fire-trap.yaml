name: Fire Trap
type: spell
slug: fire-trap
icon: fire-bomb
description: When anyone but you or those you attuned opens the object, it explodes once for 1d4 fire damage +1 per
  caster level (at most +20) within 5 feet, or half that underwater. The object is unharmed, and can bear no other
  ward or lock spell. Knock doesn't get past the trap, and a failed dispel doesn't set it off. Only a rogue can find
  or disable it, at DC 25 + spell level.
school: abjuration
descriptors: [fire]
levels: { druid: 2, sorcerer: 4, wizard: 4 }
components: [V, S, M]
materialCost: 25
aim: One object touched that opens and closes
actions:
  - time: minute
    timeCount: 10
    range: touch
    save: { type: ref, result: half }
    sr: true
    duration: { kind: permanent, dismissible: true }
    intent: harm
    area: { shape: burst, size: 5 }
    traits: [trap]
    again: true
    times: 1
    partial: true
    effects: [{ kind: damage, amount: "1d4 + min(@cl, 20)", type: fire }]
