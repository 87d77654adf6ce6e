name: Telepathic Bond
type: spell
slug: telepathic-bond
icon: telepathy
description: The subjects, who need Intelligence 3, can all speak mind to mind, whatever their languages, at any
  distance on the same plane. It gives no power over them. You may leave yourself out.
school: divination
levels: { sorcerer: 5, wizard: 5 }
components: [V, S, M]
aim: You and one willing creature per three levels, all within 30 ft of each other
actions:
  - range: close
    duration: { kind: timed, length: 10 * @cl, unit: minute, dismissible: true }
    intent: help
    targets: 1 + @cl / 3
