name: Meld Into Stone
type: spell
slug: meld-into-stone
icon: stone-block
description: You and up to 100 pounds of gear sink into a stone big enough to hold you, where you can hear but not see
  and can cast spells on yourself. You leave by the face you entered. You are thrown out for 5d6 damage if the spell
  ends first, the stone is broken too small for you, or stone to flesh is cast on it. Its total destruction or
  transmute rock to mud forces you out, and is fatal on a failed Fortitude save (DC 18). Stone shape deals you 3d6, and
  passwall expels you unhurt.
school: transmutation
descriptors: [earth]
levels: { cleric: 3, druid: 3 }
components: [V, S, DF]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: help
  - name: Thrown out
    rides: sequel
    intent: harm
    times: 1
    effects: [{ kind: damage, amount: 5d6 }]
  - name: Stone shaped
    rides: sequel
    intent: harm
    effects: [{ kind: damage, amount: 3d6 }]
  - name: Stone destroyed
    rides: sequel
    intent: harm
    times: 1
    save: { type: fort, result: negates, dc: 18 }
    effects: [{ kind: kill }]
