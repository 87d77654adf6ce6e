name: Ride-By Attack
type: feat
slug: ride-by-attack
icon: cavalry
description: >-
  A mounted charge can carry on in a straight line past its target, to twice the speed of your mount in all. The
  target gets no attack of opportunity.
fighterBonus: true
prerequisites: [{ needs: skill, what: ride, min: 1 }, { needs: feat, what: mounted-combat }]
