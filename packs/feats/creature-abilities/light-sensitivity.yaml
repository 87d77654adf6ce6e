name: Light Sensitivity
type: feat
slug: light-sensitivity
icon: sun
description: >-
  Bright sunlight or a [daylight](slug:daylight) spell dazzles it. Switch this on while it is in such light.
kind: special
toggle: switch
modifiers: [{ stat: condition.dazzled, when: ["on"] }]
