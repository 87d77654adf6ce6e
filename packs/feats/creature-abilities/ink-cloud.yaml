name: Ink Cloud
type: feat
slug: ink-cloud
icon: ink-swirl
description: >-
  Once a minute, as a free action, it fills the water around it with ink that gives total concealment.
kind: special
