name: Scent
type: feat
slug: scent
icon: sniffing-dog
description: >-
  It smells creatures within 30 ft (60 ft upwind, 15 ft downwind), finds their direction with a move action and their
  square from 5 ft. With Track it can follow a trail by nose.
kind: special
modifiers: [{ stat: sense.scent }]
