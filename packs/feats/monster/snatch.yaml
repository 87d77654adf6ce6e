name: Snatch
type: feat
slug: snatch
icon: eagle-emblem
description: >-
  A hit with a claw or bite can start a grapple. A foe three sizes smaller can be squeezed for that damage each round,
  gets no Reflex save against breath while in the jaws, and can be flung 1d6 × 10 ft for 1d6 damage per 10 ft.
kind: monster
prerequisites: [{ needs: self, what: huge|gargantuan|colossal }]
