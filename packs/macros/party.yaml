name: Party Panel
slug: party
icon: three-friends
command: |-
  // Opens the GM's party panel.
  await game.system.api.macro("party");
