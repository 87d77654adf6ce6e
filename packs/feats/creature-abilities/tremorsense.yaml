name: Tremorsense
type: feat
slug: tremorsense
icon: quake-stomp
description: >-
  Within its range it knows where anything is that touches the ground.
kind: special
