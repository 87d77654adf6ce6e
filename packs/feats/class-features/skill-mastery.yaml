name: Skill Mastery
type: feat
slug: skill-mastery
icon: skills
description: >-
  Name 3 + your Intelligence modifier skills. You can take 10 with them under any pressure: Shift-click the skill.
kind: feature
repeat: 4
