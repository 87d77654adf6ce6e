name: Distraction
type: feat
slug: distraction
icon: fly
description: >-
  A living creature that starts its turn in the swarm is nauseated for 1 round (Fortitude negates). Casting there takes
  a Concentration check, DC 20 + spell level.
kind: special
