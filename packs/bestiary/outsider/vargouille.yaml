name: Vargouille
type: npc
slug: vargouille
icon: evil-wings
description: A fiendish severed head flapping on leathery ears. Its kiss makes more of its kind. It flies with good maneuverability.
printed:
  cr: 2
  size: small
  creatureType: outsider
  subtypes: [evil, extraplanar]
  alignment: ne
  languages: Infernal
  hitDice: [{ count: 1, die: 8 }]
  hp: 5
  initiative: 1
  speed: { fly: 30 }
  space: 5
  ac: { total: 12, touch: 11, flatFooted: 11 }
  bab: 1
  grapple: -3
  attack: [{ name: bite, bonus: [3], dice: 1d4, plus: [poison] }]
  fullAttack: [[{ name: bite, bonus: [3], dice: 1d4, plus: [poison] }]]
  saves: { fort: 3, ref: 3, will: 3 }
  abilities: { str: 10, dex: 13, con: 12, int: 5, wis: 12, cha: 8 }
  skills: { hide: 9, intimidate: 3, listen: 5, move-silently: 5, spot: 5 }
  feats: [Weapon Finesse]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - name: Shriek
    type: feat
    slug: shriek
    icon: screaming
    kind: special
    description:
      In place of a bite, it paralyzes with fear all who see and hear it within 60 ft, other vargouilles aside
      (Fortitude DC 12 negates). This lasts 2d4 rounds, or until it attacks them or leaves their sight or that range. A
      save protects against it for 24 hours.
    actions:
      - area: { shape: burst, size: 60, centred: true }
        intent: harm
        traits: [fear, mind-affecting, paralysis]
        save: { type: fort, result: negates, dc: 11 + @con }
        effects: [{ kind: lasting, conditions: [paralyzed], length: 2d4, unit: round }]
  - name: Kiss
    type: feat
    slug: kiss
    icon: lips
    kind: special
    description: "A paralyzed creature that it kisses starts to change (Fortitude DC 15 negates), in four stages of 1d6
      hours each: the hair falls out; wings, tendrils and fangs grow; 1 Intelligence and 1 Charisma drain away each
      hour, down to 3; and the head flies off as a vargouille. Sunlight or [daylight](slug:daylight) pauses this, and
      [remove disease](slug:remove-disease) reverses it."
    actions:
      - attack: melee-touch
        range: touch
        only: [vs:paralyzed]
        partial: true
        intent: harm
        save: { type: fort, result: negates, dc: 14 + @con }
  - name: Poison
    type: feat
    slug: poison
    icon: poison
    kind: special
    description: Its bite wounds cannot be healed in any way (Fortitude DC 12 negates). [Neutralize
      poison](slug:neutralize-poison) or [heal](slug:heal) ends this, and [delay poison](slug:delay-poison) lets magic
      work.
    actions:
      - rides: hit
        when: [weapon:bite]
        partial: true
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 11 + @con }
