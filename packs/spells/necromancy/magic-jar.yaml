name: Magic Jar
type: spell
slug: magic-jar
icon: soul-vessel
description: Your soul enters a gem (a focus worth 100 gp), leaving your body as if dead, and dimly senses life within
  10 feet per level. As a full-round action you can seize a body, trapping its soul in the gem; one that saves is safe
  from further tries, and protection from evil blocks you. You keep your mind, class, base attack and base saves, and
  take its physical scores, hit points and natural abilities, but none it must activate. Going back to the gem is a
  standard action, or automatic if the host dies in range, and returning to your body or breaking the gem ends the
  spell. A soul whose body or gem is out of range when it must return dies.
school: necromancy
levels: { sorcerer: 5, wizard: 5 }
components: [V, S, F]
aim: One creature
actions:
  - range: medium
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: hour }
    intent: harm
