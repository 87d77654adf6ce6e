name: Self-Check
slug: self-check
icon: checklist
command: |-
  // Plays the main flows with creatures of its own, reports each step, and cleans up.
  await game.system.api.selfCheck();
