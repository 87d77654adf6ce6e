name: Dispel Good
type: spell
slug: dispel-good
icon: evil-wings
description: Your AC is 4 higher (deflection) when good creatures attack you, and you can end the spell in either of
  two ways. With a melee touch attack, you send an extraplanar good creature home unless it makes a Will save or its
  spell resistance holds. Or, with a touch and no roll, you end one good spell, or one enchantment cast by a good
  creature, provided that [dispel magic](slug:dispel-magic) could end it.
school: abjuration
descriptors: [evil]
levels: { cleric: 5 }
domains: { evil: 5 }
components: [V, S, DF]
aim: You, and one creature or spell touched
actions:
  - range: touch
    duration: { kind: timed, length: "@cl", unit: round }
    only: [vs:self]
    intent: help
    partial: true
    effects:
      - { kind: lasting, modifiers: [{ stat: ac, value: 4, type: deflection, when: [vs:good] }] }
  - name: Touch attack
    rides: sequel
    range: touch
    intent: harm
    attack: melee-touch
  - name: Send home after a hit
    rides: sequel
    range: touch
    save: { type: will, result: negates }
    sr: true
    intent: harm
    only: [vs:good, vs:extraplanar]
    times: 1
    effects: [{ kind: lasting, conditions: [banished] }]
  - name: Spend on a spell
    rides: sequel
    range: touch
    times: 1
    intent: help
    effects: [{ kind: dispel, amount: 0, sure: true, firstOnly: true, traits: [good] }]
  # Nothing records the alignment of an enchantment's caster, so the GM ends the right one.
  - name: Spend on an enchantment
    rides: sequel
    range: touch
    times: 1
