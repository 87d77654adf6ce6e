name: Ferocity
type: feat
slug: ferocity
icon: enrage
description: >-
  It fights on without penalty while disabled or dying.
kind: special
modifiers: [{ stat: diehard }]
