name: Polymorph Any Object
type: spell
slug: polymorph-any-object
icon: transform
description: You turn any creature or object into another, as [polymorph](slug:polymorph) does, and it also takes the
  form's Intelligence, and Wisdom and Charisma if it had none. Score 5 for the same kingdom (animal, vegetable,
  mineral) and 2 each for the same class, the same size, being related, and no gain in Intelligence. It lasts 20
  minutes at 0, an hour at 2, 3 hours at 4, 12 hours at 5, 2 days at 6, a week at 7 and for good at 9 or more. It
  can't make or alter magic items, or make precious materials or true cold iron. It can also stand in for _baleful
  polymorph_, _polymorph_, _flesh to stone_, _stone to flesh_, or the transmuting of mud, rock or metal.
school: transmutation
levels: { sorcerer: 8, wizard: 8 }
domains: { trickery: 8 }
components: [V, S, M/DF]
aim: One creature, or a nonmagical object of up to 100 cu. ft per level
actions:
  - name: Permanent (9 or more)
    range: close
    save: { type: fort, result: negates, object: true }
    sr: true
    duration: { kind: permanent }
    intent: harm
    traits: [polymorph, restorative]
    partial: true
    effects: [{ kind: heal, amount: 1, perHd: true, when: [vs:living] }]
  - name: One week (7)
    range: close
    save: { type: fort, result: negates, object: true }
    sr: true
    duration: { kind: timed, length: 7, unit: day }
    intent: harm
    traits: [polymorph, restorative]
    partial: true
    effects: [{ kind: heal, amount: 1, perHd: true, when: [vs:living] }]
  - name: Two days (6)
    range: close
    save: { type: fort, result: negates, object: true }
    sr: true
    duration: { kind: timed, length: 2, unit: day }
    intent: harm
    traits: [polymorph, restorative]
    partial: true
    effects: [{ kind: heal, amount: 1, perHd: true, when: [vs:living] }]
  - name: Twelve hours (5)
    range: close
    save: { type: fort, result: negates, object: true }
    sr: true
    duration: { kind: timed, length: 12, unit: hour }
    intent: harm
    traits: [polymorph, restorative]
    partial: true
    effects: [{ kind: heal, amount: 1, perHd: true, when: [vs:living] }]
  - name: Three hours (4)
    range: close
    save: { type: fort, result: negates, object: true }
    sr: true
    duration: { kind: timed, length: 3, unit: hour }
    intent: harm
    traits: [polymorph, restorative]
    partial: true
    effects: [{ kind: heal, amount: 1, perHd: true, when: [vs:living] }]
  - name: One hour (2)
    range: close
    save: { type: fort, result: negates, object: true }
    sr: true
    duration: { kind: timed, length: 1, unit: hour }
    intent: harm
    traits: [polymorph, restorative]
    partial: true
    effects: [{ kind: heal, amount: 1, perHd: true, when: [vs:living] }]
  - name: Twenty minutes (0)
    range: close
    save: { type: fort, result: negates, object: true }
    sr: true
    duration: { kind: timed, length: 20, unit: minute }
    intent: harm
    traits: [polymorph, restorative]
    partial: true
    effects: [{ kind: heal, amount: 1, perHd: true, when: [vs:living] }]
