name: Contact Other Plane
type: spell
slug: contact-other-plane
icon: star-gate
description: >-
  A distant power gives one-word answers to one question per two caster levels, one each round that you concentrate.
  First make an Intelligence check: on a failure you learn nothing, and for the time shown your Intelligence and
  Charisma are 8 and you can't cast arcane spells. The GM rolls d% for each answer; above the range for a lie, it is
  made up at random. A failed check's button leaves an odd score at 9, which has the same modifier.


  | Power | DC | Weeks | True | Doesn't know | Lie |

  | --- | --- | --- | --- | --- | --- |

  | Elemental | 7 | 1 | 01–34 | 35–62 | 63–83 |

  | Elemental, about its own plane | 7 | 1 | 01–68 | 69–75 | 76–98 |

  | Positive or negative energy | 8 | 1 | 01–39 | 40–65 | 66–86 |

  | Astral | 9 | 1 | 01–44 | 45–67 | 68–88 |

  | Demigod | 10 | 2 | 01–49 | 50–70 | 71–91 |

  | Lesser god | 12 | 3 | 01–60 | 61–75 | 76–95 |

  | Intermediate god | 14 | 4 | 01–73 | 74–81 | 82–98 |

  | Greater god | 16 | 5 | 01–88 | 89–90 | 91–99 |
school: divination
levels: { sorcerer: 5, wizard: 5 }
components: [V]
aim: You
actions:
  - time: minute
    timeCount: 10
    range: personal
    duration: { kind: concentration }
    intent: help
  - name: The check fails
    rides: sequel
    range: personal
    intent: harm
    times: 1
    count: { name: Weeks, max: 5 }
    partial: true
    effects:
      - kind: lasting
        length: 7 * @amount
        unit: day
        modifiers:
          - { stat: int, value: "0 - 2 * max(@int + 1, 0)" }
          - { stat: cha, value: "0 - 2 * max(@cha + 1, 0)" }
