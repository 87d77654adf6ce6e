name: Trickery Domain
type: domain
slug: trickery-domain
icon: domino-mask
description: >-
  **Token Pool** (original rule): as a swift action, spend 1 token for +4 on one Bluff, Disguise or Hide check.
  **Mana:** the class skills alone. Under both, Bluff, Disguise and Hide are class skills.
origin: original
spells:
  [disguise-self, invisibility, nondetection, confusion, false-vision, mislead, screen, polymorph-any-object, time-stop]
modifiers: [{ stat: classSkill.bluff }, { stat: classSkill.disguise }, { stat: classSkill.hide }]
actions:
  - rules: tokens
    time: swift
    cost: { by: tokens }
    rides: check
    when: [skill:bluff|skill:disguise|skill:hide]
    effects: [{ kind: lasting, modifiers: [{ stat: skill, value: 4 }] }]
