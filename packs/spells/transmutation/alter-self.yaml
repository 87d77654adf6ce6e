name: Alter Self
type: spell
slug: alter-self
icon: duality-mask
description: You take the shape of a creature of your own type, within one size of yours, with no template and Hit
  Dice up to your caster level (at most 5). You get its size, natural armor, natural weapons, racial skill bonuses and
  bonus feats, and ordinary movement (at most 120 ft flying, 60 ft otherwise), but no extra attacks, special senses or
  other special abilities. Your ability scores, hit points, class features and magic stay, so far as the new body can
  use them; extraordinary abilities that don't come from a class are lost. Gear the shape can't wear melds into it and
  stops working. Used as a disguise, it gives +10 on the check.
school: transmutation
levels: { bard: 2, sorcerer: 2, wizard: 2, assassin: 2 }
components: [V, S]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: 10 * @cl, unit: minute, dismissible: true }
    intent: help
    partial: true
    effects: [{ kind: lasting, modifiers: [{ stat: skill.disguise, value: 10 }] }]
