name: Telekinesis
type: spell
slug: telekinesis
icon: psychic-waves
description: >-
  You move things by thought, in one of three ways.


  - **Sustained force:** while you concentrate, move an object 20 ft a round or work it as one hand would. Its holder
  gets a Will save.

  - **Combat maneuver:** while you concentrate, bull rush, disarm, grapple or trip once a round, using caster level
  for base attack and your casting ability for Strength or Dexterity. There is no save, and nothing provokes or
  strikes back.

  - **Violent thrust:** hurl one thing per level (at most 15), all within 10 ft of each other, up to 10 ft per level.
  Each is an attack at base attack + casting modifier. Weapons deal their plain damage (arrows as daggers), and other
  objects from 1 to 1d6 per 25 lb. A creature gets a Will save for itself or what it holds, and takes 1d6 if it hits
  something solid.
school: transmutation
levels: { sorcerer: 5, wizard: 5 }
components: [V, S]
aim: Objects or creatures of up to 25 lb per level (at most 375 lb)
actions:
  - name: Sustained force
    range: long
    save: { type: will, result: negates, object: true }
    sr: true
    duration: { kind: concentration, length: "@cl", unit: round }
    intent: harm
  - name: Combat maneuver
    range: long
    sr: true
    duration: { kind: concentration, length: "@cl", unit: round }
    intent: harm
  - name: Violent thrust
    range: long
    save: { type: will, result: negates, object: true }
    sr: true
    intent: harm
    targets: min(@cl, 15)
  - name: Hurl creatures at something solid
    range: long
    save: { type: will, result: negates, object: true }
    sr: true
    intent: harm
    targets: min(@cl, 15)
    partial: true
    effects: [{ kind: damage, amount: 1d6 }]
