name: Animal Affinity
type: feat
slug: animal-affinity
icon: paw-heart
description: "+2 on Handle Animal and Ride checks."
modifiers: [{ stat: skill.handle-animal, value: 2 }, { stat: skill.ride, value: 2 }]
