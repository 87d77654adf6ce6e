name: Musical Instrument
type: gear
slug: musical-instrument
icon: lyre
description: An ordinary lute, pipe, drum or the like.
price: 5
weight: 3
