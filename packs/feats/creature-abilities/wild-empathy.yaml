name: Wild Empathy
type: feat
slug: wild-empathy
icon: paw-heart
description: >-
  It can win an animal over as a druid does, with a check that works as Diplomacy does on people.
kind: special
