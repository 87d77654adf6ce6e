name: Illusory Wall
type: spell
slug: illusory-wall
icon: brick-wall
description: A wall, floor or ceiling appears that looks entirely real and stops nothing. Touch or probing exposes it
  without ending it, and senses other than sight aren't fooled.
school: illusion
subschool: figment
levels: { sorcerer: 4, wizard: 4 }
components: [V, S]
aim: An image 10 ft square and 1 ft thick
actions:
  - range: close
    save: { type: will, result: disbelief }
    duration: { kind: permanent }
    zone: true
