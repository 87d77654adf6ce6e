name: Secret Page
type: spell
slug: secret-page
icon: folded-paper
description: The page seems to say something else, even a different spell. A word of yours shows or hides the real
  text, and saying it twice ends the spell. _Detect magic_ finds a faint aura; _true seeing_ shows that something is
  hidden, and reads it only together with _comprehend languages_. It can be dispelled, and _erase_ destroys the hidden
  text.
school: transmutation
levels: { bard: 3, sorcerer: 3, wizard: 3 }
components: [V, S, M]
aim: One page touched, up to 3 sq. ft
actions:
  - time: minute
    timeCount: 10
    range: touch
    duration: { kind: permanent }
