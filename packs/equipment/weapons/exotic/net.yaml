name: Net
type: weapon
slug: net
icon: fishing-net
description: Thrown as a touch attack at up to 10 ft, it entangles a creature within one size of you. Getting out
  takes a full-round action and Escape Artist DC 20 or Strength DC 25; it has 5 hit points. Until it is folded again
  it is thrown at −4.
price: 20
weight: 6
proficiency: exotic
hands: ranged
damage: 0
increment: 10
strength: none
properties: [touch]
actions:
  - rides: hit
    when: [this-weapon]
    intent: harm
    effects:
      - { kind: lasting, conditions: [entangled] }
    partial: true
