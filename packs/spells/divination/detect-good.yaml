name: Detect Good
type: spell
slug: detect-good
icon: angel-wings
description: >-
  One round of study tells whether good auras are present; two, how many and how strong the strongest is; three, the
  strength and place of each (only the direction, if out of sight). If you are evil, an overwhelming aura from a
  source of at least twice your level stuns you for 1 round and ends the spell. A vanished source leaves a dim trace
  for 1d6 rounds, minutes, tens of minutes or days, by its strength. You can face a new way each round. It is stopped
  by 3 ft of wood or earth, 1 ft of stone, 1 inch of metal or a sheet of lead.


  | Source | Faint | Moderate | Strong | Overwhelming |

  | --- | --- | --- | --- | --- |

  | Creature (HD) | up to 10 | 11–25 | 26–50 | 51+ |

  | Item or spell (caster level) | up to 2 | 3–8 | 9–20 | 21+ |

  | Outsider (HD); paladin or cleric of such a deity (level) | 1 | 2–4 | 5–10 | 11+ |
school: divination
levels: { cleric: 1, adept: 1 }
components: [V, S, DF]
aim: 60-ft cone
actions:
  - range: feet
    feet: 60
    duration: { dismissible: true, kind: concentration, length: 10 * @cl, unit: minute }
    area: { shape: cone, size: 60 }
  - name: Overwhelmed
    rides: sequel
    range: personal
    duration: { kind: timed, length: 1, unit: round }
    intent: harm
    only: [vs:evil]
    times: 1
    effects: [{ kind: lasting, conditions: [stunned] }]
