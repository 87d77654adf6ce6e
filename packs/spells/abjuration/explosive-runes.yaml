name: Explosive Runes
type: spell
slug: explosive-runes
icon: burning-book
description: When read by anyone but you or those you have instructed, the runes explode for 6d6 force damage. The
  object and anyone close enough to read it get no save; others within 10 ft take half on a Reflex save. A failed
  attempt to dispel or [erase](slug:erase) them sets them off. Only a rogue can find or disable them, at DC 28. Deal
  with the readers first, since the burst ends the spell.
school: abjuration
descriptors: [force]
levels: { sorcerer: 3, wizard: 3 }
components: [V, S]
aim: One written object touched, of up to 10 lb
actions:
  - range: touch
    sr: true
    duration: { kind: permanent, dismissible: true }
    intent: harm
    area: { shape: burst, size: 10 }
    again: true
    times: 1
    partial: true
    save: { type: ref, result: half }
    traits: [trap]
    effects: [{ kind: damage, amount: 6d6, type: force }]
  - name: Close enough to read
    rides: sequel
    range: special
    targets: 99
    sr: true
    intent: harm
    traits: [trap]
    effects: [{ kind: damage, amount: 6d6, type: force }]
