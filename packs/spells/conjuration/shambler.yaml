name: Shambler
type: spell
slug: shambler
icon: swamp
description: You create 1d4+2 shambling mounds of 11 HD, which fight for you, guard you or run a mission for seven
  days. Set only to guard one place, they last seven months but can't leave the spell's range. They resist fire only
  in wet surroundings.
school: conjuration
subschool: creation
levels: { druid: 9 }
domains: { plant: 9 }
components: [V, S]
aim: 1d4+2 shambling mounds, all within 30 ft of each other
actions:
  - name: Service
    range: medium
    duration: { dismissible: true, kind: timed, length: 7, unit: day }
  - name: Guard duty
    range: medium
    duration: { dismissible: true, kind: timed, length: 210, unit: day }
