name: Secure Shelter
type: spell
slug: secure-shelter
icon: wood-cabin
description: A dry, unheated cottage appears, as strong and fireproof as stone and proof against ordinary missiles. It
  has a fireplace, eight bunks and stools, a table and a desk. Its door and two shutters have _arcane lock_, its
  chimney is barred, _alarm_ guards them all, and an _unseen servant_ waits on you.
school: conjuration
subschool: creation
levels: { bard: 4, sorcerer: 4, wizard: 4 }
components: [V, S, M, F]
aim: A cottage 20 ft square
actions:
  - time: minute
    timeCount: 10
    range: close
    duration: { kind: timed, length: 2 * @cl, unit: hour, dismissible: true }
