name: Trample
type: feat
slug: trampling
icon: stomp
description: >-
  As a full-round action it moves up to twice its speed, over any creatures smaller than itself. Each can make an attack
  of opportunity at −4, or else a Reflex save for half damage.
kind: special
