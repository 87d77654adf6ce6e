name: Scry on Familiar
type: feat
slug: scry-on-familiar
icon: owl
description: >-
  Once a day its master can watch it from afar, as with [scrying](slug:scrying).
kind: special
