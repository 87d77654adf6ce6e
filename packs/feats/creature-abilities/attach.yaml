name: Attach
type: feat
slug: attach
icon: leeching-worm
description: >-
  After a hit it latches on, and counts as grappling, so it loses its Dexterity bonus to AC. It can be struck there, or
  pulled off by pinning it. Switch this on while it holds on.
kind: special
toggle: switch
modifiers: [{ stat: noDex, when: ["on"] }]
