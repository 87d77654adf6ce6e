name: All-Around Vision
type: feat
slug: all-around-vision
icon: all-seeing-eye
description: >-
  It looks every way at once, so it can't be flanked.
kind: special
modifiers: [{ stat: immune.flanking }]
