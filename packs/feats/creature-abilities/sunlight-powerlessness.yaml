name: Sunlight Powerlessness
type: feat
slug: sunlight-powerlessness
icon: sunbeams
description: >-
  In true sunlight it can't attack, takes only one move or standard action a turn, and flees.
kind: special
