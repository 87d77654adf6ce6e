name: Succubus
type: npc
slug: succubus
icon: evil-love
description: A demon of seduction who wears whatever face will be trusted. She avoids battle, sets friends at odds and
  kills with a kiss. It flies with average maneuverability.
printed:
  cr: 7
  size: medium
  creatureType: outsider
  subtypes: [chaotic, extraplanar, evil, demon]
  alignment: ce
  languages: Abyssal, Celestial, Draconic
  hitDice: [{ count: 6, die: 8 }]
  hp: 33
  initiative: 1
  speed: { land: 30, fly: 50 }
  space: 5
  ac: { total: 20, touch: 11, flatFooted: 19, parts: [{ value: 9, source: natural }] }
  bab: 6
  grapple: 7
  attack: [{ name: claw, bonus: [7], dice: 1d6, flat: 1 }]
  fullAttack: [[{ name: claw, count: 2, bonus: [7], dice: 1d6, flat: 1 }]]
  saves: { fort: 6, ref: 6, will: 7 }
  abilities: { str: 13, dex: 13, con: 13, int: 16, wis: 14, cha: 26 }
  skills:
    bluff: 19
    concentration: 10
    diplomacy: 12
    disguise: 17
    escape-artist: 10
    hide: 10
    intimidate: 19
    knowledge-arcana: 12
    listen: 19
    move-silently: 10
    search: 12
    spot: 19
    survival: 2
    use-rope: 1
  feats: [Dodge, Mobility, Persuasive]
  modifiers:
    - { stat: dr.cold-iron|good, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.electricity }
    - { stat: immune.poison }
    - { stat: resist.acid, value: 10 }
    - { stat: resist.cold, value: 10 }
    - { stat: resist.fire, value: 10 }
    - { stat: sr, value: 18 }
  spellLike:
    - grants:
        - { spell: charm-monster, casterLevel: 12, dc: 22 }
        - { spell: detect-good, casterLevel: 12 }
        - { spell: detect-thoughts, casterLevel: 12, dc: 20 }
        - { spell: ethereal-jaunt, casterLevel: 12, note: self and 50 lb only }
        - { spell: polymorph, casterLevel: 12, note: humanoid forms only; no time limit }
        - { spell: suggestion, casterLevel: 12, dc: 21 }
        - { spell: teleport-greater, casterLevel: 12, note: self and 50 lb only }
items:
  - { slug: telepathy, note: Range 100 feet. }
  - name: Tongues
    type: feat
    slug: tongues
    icon: conversation
    kind: special
    description: It can talk with anything that has a language, as if under a constant [tongues](slug:tongues).
  - slug: draining-touch
    note: 1 negative level; the later save is DC 21. By a kiss or embrace; an unwilling victim must first be grappled.
    actions:
      - intent: harm
        only: [vs:living]
        traits: [energy-drain]
        effects: [{ kind: levels, amount: 1 }, { kind: temp, amount: 5, to: caster }]
        duration: { kind: timed, length: 1, unit: hour }
  - name: Beguiling Kiss
    type: feat
    slug: beguiling-kiss
    icon: psychic-waves
    kind: special
    description: Her kiss carries a [suggestion](slug:suggestion) to accept another (Will DC 21 negates).
    actions:
      - intent: harm
        time: free
        range: touch
        partial: true
        save: { type: will, result: negates, dc: 13 + @cha }
        traits: [enchantment, compulsion, mind-affecting]
  - name: Borrowed Face
    type: feat
    slug: borrowed-face
    icon: sparkles
    kind: special
    description: While polymorphed she has +10 on Disguise checks.
    modifiers: [{ stat: skill.disguise, value: 10, type: circumstance, note: while polymorphed }]
  - slug: summon
    name: Summon Demon
    note: One vrock (30%).
    actions: [{ cost: { by: uses }, traits: [summoning] }]
    uses: 1
