name: Roll a Save or Skill
slug: roll
icon: dice-twenty-faces-twenty
command: |-
  // Asks what to roll, and rolls it for the selected figures, or for your character.
  await game.system.api.macro("roll");
