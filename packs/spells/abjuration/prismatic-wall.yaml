name: Prismatic Wall
type: spell
slug: prismatic-wall
icon: rainbow-star
description: >-
  A fixed, opaque wall of seven colors, harmless to you, appears; the spell is lost if a creature stands in its place.
  Others of under 8 HD who look at it from within 20 ft are blinded for 2d4 rounds.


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
levels: { sorcerer: 8, wizard: 8 }
components: [V, S]
aim: A wall 4 ft wide and 2 ft high per level
actions:
  - range: close
    duration: { kind: timed, length: 10 * @cl, unit: minute, dismissible: true }
    intent: harm
    only: ["!vs:self"]
    sr: true
    again: true
    anyTime: true
    partial: true
    area: { shape: burst, size: 20 }
    effects:
      - { kind: lasting, conditions: [blinded], maxHd: 7, length: 2d4, unit: round, stays: true }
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
