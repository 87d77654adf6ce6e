name: Spirit Naga
type: npc
slug: spirit-naga
icon: snake-spiral
description: A foul, human-faced serpent that charms those who meet its eyes and bites those who will not. Its sorcery
  extends to cleric spells and the Chaos and Evil domains.
printed:
  cr: 9
  size: large
  creatureType: aberration
  alignment: ce
  languages: Abyssal, Common
  hitDice: [{ count: 9, die: 8 }]
  hp: 76
  initiative: 1
  speed: { land: 40 }
  space: 10
  ac: { total: 16, touch: 10, flatFooted: 15, parts: [{ value: 6, source: natural }] }
  bab: 6
  grapple: 14
  attack: [{ name: bite, bonus: [9], dice: 2d6, flat: 6, plus: [poison] }]
  fullAttack: [[{ name: bite, bonus: [9], dice: 2d6, flat: 6, plus: [poison] }]]
  saves: { fort: 7, ref: 6, will: 9 }
  abilities: { str: 18, dex: 13, con: 18, int: 12, wis: 17, cha: 17 }
  skills: { concentration: 13, listen: 14, spellcraft: 10, spot: 14 }
  feats: [Ability Focus (charming gaze), Alertness, Combat Casting, Lightning Reflexes]
  bonusFeats: [Eschew Materials]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
  casts:
    - class: sorcerer
      level: 7
      spells:
        - cure-minor-wounds
        - daze
        - detect-magic
        - mage-hand
        - open-close
        - ray-of-frost
        - read-magic
        - charm-person
        - cure-light-wounds
        - divine-favor
        - magic-missile
        - shield-of-faith
        - cats-grace
        - invisibility
        - summon-swarm
        - displacement
        - fireball
items:
  - name: Charming Gaze
    type: feat
    slug: charming-gaze
    icon: gaze
    kind: special
    description:
      A humanoid that meets its eyes within 30 ft is affected as by [charm person](slug:charm-person) (Will DC 19
      negates).
    actions:
      - area: { shape: burst, size: 30, centred: true }
        only: [vs:humanoid]
        duration: { kind: timed, length: 9, unit: hour }
        partial: true
        intent: harm
        traits: [gaze, charm, mind-affecting]
        save: { type: will, result: negates, dc: 16 + @cha }
        time: free
  - slug: venom
    note: "By bite. DC 18: first 1d8 Constitution damage, then 1d8 Constitution damage."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 14 + @con }
        effects:
          - { kind: ability, ability: con, amount: 1d8 }
          - { kind: ability, ability: con, amount: 1d8, on: fail, later: { after: 1, unit: minute } }
