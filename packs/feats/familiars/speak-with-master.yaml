name: Speak with Master
type: feat
slug: speak-with-master
icon: raven
description: >-
  It and its master talk in a tongue that nobody else follows without magic.
kind: special
