name: Quench
type: spell
slug: quench
icon: water-splash
description: Ordinary fires in the area go out, and you make a dispel check (1d20 + caster level, at most +15) against
  each fire spell there. Fire elementals in it take 1d6 damage per caster level (at most 15d6), with no save. Aimed
  instead at an item short of an artifact, it stills the item's fire powers for 1d4 hours (Will negates).
school: transmutation
levels: { druid: 3 }
components: [V, S, DF]
aim: One 20-ft cube per level, or one magic item
actions:
  - name: Area
    range: medium
    intent: harm
    area: { shape: burst, size: 20 }
    partial: true
    effects:
      - { kind: damage, amount: "min(@cl, 15)d6", when: [vs:elemental, vs:fire] }
      - { kind: dispel, amount: "min(@cl, 15)", traits: [fire] }
  - name: Magic item
    range: medium
    save: { type: will, result: negates, object: true }
    sr: true
