name: Diehard
type: feat
slug: diehard
icon: heart-beats
description: >-
  From −1 to −9 hit points you are stable, and can keep acting as if disabled. A standard action then costs you 1 hit
  point.
prerequisites: [{ needs: feat, what: endurance }]
modifiers: [{ stat: diehard }]
