name: Faerie Fire
type: spell
slug: faerie-fire
icon: fairy-wand
description: Everything in the burst is limned in harmless, candle-bright color. It gets no concealment from
  invisibility, blur, displacement or darkness, except magical darkness of 2nd level or higher.
school: evocation
descriptors: [light]
levels: { druid: 1 }
components: [V, S, DF]
aim: 5-ft-radius burst
actions:
  - range: long
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: harm
    area: { shape: burst, size: 5 }
    partial: true
    effects: [{ kind: lasting, modifiers: [{ stat: immune.invisible }, { stat: unconcealed }] }]
