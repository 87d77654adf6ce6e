name: Alternate Form
type: feat
slug: alternate-form
icon: transform
description: >-
  As a standard action it takes one of its other forms, with that form's size, natural weapons, natural armor, movement
  and physical scores. It keeps its mind, hit points and saves, and reverts when slain.
kind: special
