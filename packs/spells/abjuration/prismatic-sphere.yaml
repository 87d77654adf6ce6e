name: Prismatic Sphere
type: spell
slug: prismatic-sphere
icon: bubble-field
description: >-
  A fixed, opaque globe of seven colors surrounds you. You pass through freely, but can send nothing out of it. Others
  of under 8 HD who look at it from within 20 ft are blinded for 2d4 × 10 minutes.


  | Color | Stops | To one crossing | Undone by |

  | --- | --- | --- | --- |

  | Red | Mundane ranged weapons | 20 fire, Reflex half | Cone of cold |

  | Orange | Magic ranged weapons | 40 acid, Reflex half | Gust of wind |

  | Yellow | Poison, gas, petrification | 80 electricity, Reflex half | Disintegrate |

  | Green | Breath weapons | Death by poison; 1d6 Con on a Fortitude save | Passwall |

  | Blue | Divination, mental attacks | Petrified, Fortitude negates | Magic missile |

  | Indigo | Spells | Insane, Will negates | Daylight |

  | Violet | All objects and effects | Sent to another plane, Will negates | Dispel magic |


  The colors must be undone in that order, and spell resistance is checked for each. Otherwise only _mage's
  disjunction_ or a rod of cancellation ends it; dispelling and antimagic fail.
school: abjuration
levels: { sorcerer: 9, wizard: 9 }
domains: { protection: 9, sun: 9 }
components: [V]
aim: A 10-ft-radius sphere around you
actions:
  - range: feet
    feet: 10
    duration: { kind: timed, length: 10 * @cl, unit: minute, dismissible: true }
    intent: harm
    sr: true
    again: true
    anyTime: true
    partial: true
    area: { shape: burst, size: 30, centred: true }
    effects:
      - kind: lasting
        conditions: [blinded]
        maxHd: 7
        length: 2d4 * 10
        unit: minute
        stays: true
  - name: Someone crosses
    rides: sequel
    range: special
    targets: 99
    intent: harm
    only: ["!vs:self"]
    sr: true
    parts:
      - name: Red
        save: { type: ref, result: half }
        sr: true
        traits: [fire]
        effects: [{ kind: damage, amount: 20, type: fire }]
      - name: Orange
        save: { type: ref, result: half }
        sr: true
        traits: [acid]
        effects: [{ kind: damage, amount: 40, type: acid }]
      - name: Yellow
        save: { type: ref, result: half }
        sr: true
        traits: [electricity]
        effects: [{ kind: damage, amount: 80, type: electricity }]
      - name: Green
        save: { type: fort, result: partial }
        sr: true
        traits: [poison]
        effects: [{ kind: kill, on: fail }, { kind: ability, ability: con, amount: 1d6, on: save }]
      - name: Blue
        save: { type: fort, result: negates }
        sr: true
        traits: [petrification]
        effects: [{ kind: lasting, conditions: [petrified] }]
      - name: Indigo
        save: { type: will, result: negates }
        sr: true
        traits: [mind-affecting]
        effects: [{ kind: lasting, conditions: [confused] }]
      - name: Violet
        save: { type: will, result: negates }
        sr: true
        effects: [{ kind: lasting, conditions: [banished] }]
