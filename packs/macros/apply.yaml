name: Apply the Last Card
slug: apply
icon: check-mark
command: |-
  // Applies the latest card that is still waiting.
  await game.system.api.macro("apply");
