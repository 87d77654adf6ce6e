name: Teleport
type: spell
slug: teleport
icon: teleport
description: >-
  You travel at once up to 100 miles per caster level on the same plane, to a place you can picture. You take up to
  your maximum load, and one willing Medium creature per three caster levels, all touching; each size above Medium
  counts double. Roll d% for the arrival:


  | The place is | On target | Off target | Similar place | Mishap |

  | --- | --- | --- | --- | --- |

  | Very familiar | 01–97 | 98–99 | 100 | |

  | In sight, or studied for an hour | 01–94 | 95–97 | 98–99 | 100 |

  | Seen a few times | 01–88 | 89–94 | 95–98 | 99–100 |

  | Seen once | 01–76 | 77–88 | 89–96 | 97–100 |

  | Not real (roll 1d20+80) | | | 81–92 | 93–100 |


  Off target is 1d10 × 1d10 per cent of the distance, in a random direction. A similar place is the nearest lookalike
  in range; with none, the spell fails. A mishap deals everyone 1d10 damage, and you roll again with 1d20+80.
school: conjuration
subschool: teleportation
levels: { sorcerer: 5, wizard: 5 }
domains: { travel: 5 }
components: [V]
aim: You, and willing creatures and objects touched
actions:
  - range: touch
    intent: help
    targets: 1 + @cl / 3
  - name: Mishap
    rides: sequel
    intent: harm
    effects: [{ kind: damage, amount: 1d10 }, { kind: damage, amount: "@damage", to: caster }]
