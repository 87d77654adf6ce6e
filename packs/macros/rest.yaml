name: Rest
slug: rest
icon: campfire
command: |-
  // Rests the selected figures, or your character. A player's click asks the GM.
  await game.system.api.macro("rest");
