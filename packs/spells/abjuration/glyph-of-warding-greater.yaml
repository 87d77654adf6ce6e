name: Glyph of Warding, Greater
type: spell
slug: glyph-of-warding-greater
icon: pentacle
description: A nearly invisible sigil fires once at an intruder, judged by password, build, kind, alignment or faith;
  it notices the invisible but not the ethereal. A blast glyph deals 1d8 per two caster levels (at most 10d8) of an
  energy you choose to the intruder and all within 5 feet (Reflex half). A spell glyph instead casts a harmful spell
  of up to 6th level that you know. Only a rogue can find or disable it (DC 31), and read magic with a DC 16
  Spellcraft check identifies it. Mislead, polymorph and nondetection can fool it.
school: abjuration
levels: { cleric: 6 }
components: [V, S, M]
materialCost: 400
aim: One object touched, or up to 5 sq. ft per level
actions:
  - name: Blast glyph
    time: minute
    timeCount: 10
    range: touch
    sr: true
    duration: { kind: permanent, dismissible: true }
    traits: [trap]
    intent: harm
    area: { shape: burst, size: 5 }
    save: { type: ref, result: half }
    again: true
    times: 1
    choice: { id: energy, options: [acid, cold, electricity, fire, sonic] }
    effects: [{ kind: damage, amount: "min(@cl / 2, 10)d8", type: $choice }]
  - name: Spell glyph
    time: minute
    timeCount: 10
    range: touch
    sr: true
    duration: { kind: permanent, dismissible: true }
    traits: [trap]
