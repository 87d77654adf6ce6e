name: Soul Bind
type: spell
slug: soul-bind
icon: soul-vessel
description: You shut the soul of someone newly dead (within a round per caster level) in a black sapphire. Nothing,
  not even _wish_, can bring it back to life until the gem is broken or dispelled. The gem, a focus, shatters unless
  worth 1,000 gp per Hit Die of the victim.
school: necromancy
levels: { cleric: 9, sorcerer: 9, wizard: 9 }
components: [V, S, F]
aim: One corpse
actions:
  - range: close
    save: { type: will, result: negates }
    duration: { kind: permanent }
    intent: harm
