name: See in Darkness
type: feat
slug: see-in-darkness
icon: night-vision
description: >-
  No darkness hides anything from it, not even that of [deeper darkness](slug:deeper-darkness).
kind: special
