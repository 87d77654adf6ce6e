name: Bone Devil (Osyluth)
type: npc
slug: bone-devil-osyluth
icon: scorpion-tail
description: A skeletal, nine-foot devil with a scorpion's tail. It splits its enemies with walls of ice and kills them
  apart. Its reach is 10 ft.
printed:
  cr: 9
  size: large
  creatureType: outsider
  subtypes: [evil, extraplanar, lawful, devil]
  alignment: le
  languages: Celestial, Draconic, Infernal
  hitDice: [{ count: 10, die: 8 }]
  hp: 95
  initiative: 9
  speed: { land: 40 }
  space: 10
  ac: { total: 25, touch: 14, flatFooted: 20, parts: [{ value: 11, source: natural }] }
  bab: 10
  grapple: 19
  attack: [{ name: bite, bonus: [14], dice: 1d8, flat: 5 }]
  fullAttack:
    - - { name: bite, bonus: [14], dice: 1d8, flat: 5 }
      - { name: claw, count: 2, bonus: [12], dice: 1d4, flat: 2 }
      - { name: sting, bonus: [12], dice: 3d4, flat: 2, plus: [poison] }
  saves: { fort: 12, ref: 12, will: 11 }
  abilities: { str: 21, dex: 21, con: 21, int: 14, wis: 14, cha: 14 }
  skills:
    bluff: 15
    concentration: 18
    diplomacy: 6
    disguise: 2
    hide: 14
    intimidate: 17
    knowledge-arcana: 15
    listen: 17
    move-silently: 18
    search: 15
    sense-motive: 15
    spot: 17
    survival: 2
  feats: [Alertness, Improved Initiative, Iron Will, Multiattack]
  modifiers:
    - { stat: dr.good, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.fire }
    - { stat: immune.poison }
    - { stat: resist.acid, value: 10 }
    - { stat: resist.cold, value: 10 }
    - { stat: sr, value: 21 }
  spellLike:
    - grants:
        - { spell: teleport-greater, casterLevel: 12, note: self and 50 lb only }
        - { spell: dimensional-anchor, casterLevel: 12 }
        - { spell: fly, casterLevel: 12 }
        - { spell: invisibility, casterLevel: 12, note: self only }
        - { spell: major-image, casterLevel: 12, dc: 15 }
        - { spell: wall-of-ice, casterLevel: 12 }
items:
  - { slug: telepathy, note: Range 100 feet. }
  - name: Fear Aura
    type: feat
    slug: fear-aura
    icon: terror
    kind: special
    description:
      As a free action it spreads [fear](slug:fear) for 5 feet around it (caster level 7, Will DC 17 negates).
      Devils are immune, and a success protects against this one for 24 hours.
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 5, centred: true }
        only: [vs:living, "!vs:devil"]
        partial: true
        save: { type: will, result: negates, dc: 15 + @cha }
        traits: [fear, mind-affecting]
        effects:
          - { kind: lasting, conditions: [panicked], length: 7, unit: round }
  - slug: venom
    note: "By sting. DC 20: first 1d6 Strength damage, then 2d6 Strength damage."
    actions:
      - rides: hit
        when: [weapon:sting]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 15 + @con }
        effects:
          - { kind: ability, ability: str, amount: 1d6 }
          - { kind: ability, ability: str, amount: 2d6, on: fail, later: { after: 1, unit: minute } }
  - slug: summon
    name: Summon Devil
    note: 2d10 lemures (50%) or one bone devil (35%).
    actions: [{ cost: { by: uses }, traits: [summoning] }]
    uses: 1
  - see-in-darkness
