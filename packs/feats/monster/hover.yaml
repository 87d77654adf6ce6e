name: Hover
type: feat
slug: hover
icon: feathered-wing
description: >-
  A move action lets the creature hang in the air, or fly any way at half speed. If it is Large or bigger and within
  20 ft of loose ground, it raises a cloud 60 ft in radius that limits clear sight to 10 ft and troubles casting
  (Concentration DC 10 + half its Hit Dice).
kind: monster
prerequisites: [{ needs: stat, what: speed.fly }]
actions:
  - { name: Hover, time: move }
  - name: Raise a cloud
    time: move
    area: { shape: burst, size: 60, centred: true }
    intent: harm
    only: [self:large|self:huge|self:gargantuan|self:colossal]
    duration: { kind: timed, length: 1, unit: round }
    effects:
      - kind: lasting
        modifiers:
          - { stat: distraction, value: 10 + @level / 2 }
          - { stat: missChance, value: 20, when: ["!within:10"] }
          - { stat: missChance, value: 50, when: ["!within:20"] }
