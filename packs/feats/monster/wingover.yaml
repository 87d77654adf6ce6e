name: Wingover
type: feat
slug: wingover
icon: bat-wing
description: >-
  Once a round, the flying creature can turn up to 180 degrees for 10 ft of movement, though it can't climb in that
  round.
kind: monster
prerequisites: [{ needs: stat, what: speed.fly }]
actions:
  - { time: free, perRound: true }
