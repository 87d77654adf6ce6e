name: Implosion
type: spell
slug: implosion
icon: implosion
description: Each round that you concentrate, up to four, one creature collapses inward and dies. You can try each
  creature only once per casting. Gaseous and incorporeal creatures are safe.
school: evocation
levels: { cleric: 9 }
domains: { destruction: 9 }
components: [V, S]
aim: One corporeal creature each round
actions:
  - range: close
    save: { type: fort, result: negates }
    sr: true
    duration: { kind: concentration, length: 4, unit: round }
    intent: harm
    only: ["!vs:incorporeal"]
    again: true
    effects: [{ kind: kill }]
