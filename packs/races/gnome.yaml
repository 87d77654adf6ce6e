name: Gnome
type: race
slug: gnome
icon: wizard-face
description: >-
  Small, curious tinkers and illusionists: +2 Constitution, −2 Strength, low-light vision, and +2 on Listen and Craft
  (alchemy). Bonus languages: Draconic, Dwarven, Elven, Giant, Goblin, Orc.
size: small
speed: 20
subtypes: [gnome]
languages: Common, Gnome
favoredClass: bard
modifiers:
  - { stat: con, value: 2, type: racial }
  - { stat: str, value: -2, type: racial }
  - { stat: skill.listen, value: 2, type: racial }
  - { stat: skill.craft-alchemy, value: 2, type: racial }
  - { stat: sense.lowLight }
features:
  - slug: weapon-familiarity
    name: Weapon Familiarity
    description: The gnome hooked hammer is a martial weapon for you.
    modifiers: [{ stat: familiar.hammer-gnome-hooked }]
  - slug: illusion-affinity
    name: Illusion Affinity
    description: "+2 on saves against illusions, and +1 to the DC of those you cast."
    modifiers:
      - { stat: save, value: 2, type: racial, when: [effect:illusion] }
      - { stat: dc, value: 1, when: [effect:illusion] }
  - slug: old-enemies
    name: Old Enemies
    description: "+1 to hit kobolds and goblinoids."
    modifiers: [{ stat: attack, value: 1, type: racial, when: [vs:kobold|vs:goblinoid] }]
  - slug: giant-dodging
    name: Giant Dodging
    description: A +4 dodge bonus to AC against giants.
    modifiers: [{ stat: ac, value: 4, type: dodge, when: [vs:giant] }]
  - slug: gnome-magic
    name: Gnome Magic
    description: >-
      Once a day you can talk with a burrowing mammal for a minute. With Charisma 10 or more you also have dancing
      lights, ghost sound and prestidigitation, each once a day; a Token Pool caster knows those three as spells.
    grants:
      - { spell: dancing-lights, perDay: 1, casterLevel: 1, minCha: 10 }
      - { spell: ghost-sound, perDay: 1, casterLevel: 1, minCha: 10 }
      - { spell: prestidigitation, perDay: 1, casterLevel: 1, minCha: 10 }
      - { spell: speak-with-animals, perDay: 1, casterLevel: 1, innate: true, note: burrowing mammals only }
