name: Control Weather
type: spell
slug: control-weather
icon: sun-cloud
description: "Over the 10 minutes after casting, the weather turns to a kind that suits the climate and season:
  tornado, thunderstorm, sleet or heat in spring; downpour, heat wave or hail in summer; heat, cold, fog or sleet in
  autumn; bitter cold, blizzard or thaw in winter; hurricane winds or, on a coast, early spring in late winter. You
  can also clear the weather, and a standard action starts a new change. You set its general course but can't aim
  lightning or a tornado. A druid's casting lasts twice as long and has a 3-mile radius."
school: transmutation
levels: { cleric: 7, druid: 7, sorcerer: 7, wizard: 7 }
domains: { air: 7 }
components: [V, S]
aim: 2-mile radius around you
actions:
  - time: minute
    timeCount: 10
    range: feet
    feet: 10560
    duration: { kind: timed, length: 4d12, unit: hour }
    zone: true
