name: Recover
slug: recover
icon: cycle
command: |-
  // Recovers Used tokens for the selected figures, or for your character.
  await game.system.api.macro("recover");
