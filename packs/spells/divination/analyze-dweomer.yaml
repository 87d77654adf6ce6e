name: Analyze Dweomer
type: spell
slug: analyze-dweomer
icon: crystal-eye
description: Once a round, as a free action, you study something you can see. You learn a magic item's powers,
  activation and charges, or each active spell with its effect and caster level. An object's holder may make a Will
  save, which hides it from this spell for 24 hours; artifacts reveal nothing. The focus is a gem lens worth 1,500 gp.
school: divination
levels: { bard: 6, sorcerer: 6, wizard: 6 }
components: [V, S, F]
aim: One object or creature per level
actions:
  - range: close
    save: { type: will, result: negates }
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: harm
    targets: "@cl"
