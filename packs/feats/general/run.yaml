name: Run
type: feat
slug: run
icon: run
description: >-
  You run at five times your speed, or four in heavy armor or under a heavy load, and keep your Dexterity bonus to AC
  as you do. +4 on a running jump.
modifiers: [{ stat: runTimes }, { stat: skill.jump, value: 4, note: after a running start }]
