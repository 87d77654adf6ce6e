name: Commoner
type: class
slug: commoner
icon: farmer
description: A farmer, laborer or servant, with no training for adventure.
kind: npc
hitDie: 4
bab: poor
classSkills: [climb, craft, handle-animal, jump, listen, profession, ride, spot, swim, use-rope]
startingGold: 5d4
features:
  - slug: proficiencies
    name: Proficiencies
    description: One simple weapon; no armor or shields.
    pick: { levels: [1], from: [commoners-weapon] }
