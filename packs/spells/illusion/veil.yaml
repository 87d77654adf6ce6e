name: Veil
type: spell
slug: veil
icon: duality-mask
description: The subjects look, feel and smell like whatever you choose, until 1 hour per level after you stop
  concentrating or until they die. Copying a particular person takes a Disguise check, at +10. Unwilling subjects get
  a save and spell resistance, and anyone who interacts with them gets a Will save to disbelieve.
school: illusion
subschool: glamer
levels: { bard: 6, sorcerer: 6, wizard: 6 }
components: [V, S]
aim: Any number of creatures, all within 30 ft of each other
actions:
  - range: long
    save: { type: will, result: negates }
    sr: true
    duration: { kind: concentration, dismissible: true, lingers: 600 * @cl }
    intent: mixed
    targets: 99
    partial: true
    effects:
      - kind: lasting
        modifiers: [{ stat: skill.disguise, value: 10, note: to pass as the one the veil shows }]
