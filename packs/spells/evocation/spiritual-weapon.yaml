name: Spiritual Weapon
type: spell
slug: spiritual-weapon
icon: winged-sword
description: Your deity's weapon, made of force, attacks a foe at once and on each of your turns, at your base attack
  + Wisdom modifier, for 1d8 damage +1 per three caster levels (at most +5), with that weapon's criticals. It gets
  your extra attacks in rounds when it keeps its target; changing target is a move action. It ignores damage reduction
  and incorporeality, never flanks, gains nothing from your feats, and comes back to you if out of range or sight.
  Blows can't harm it (touch AC 12), but dispelling or _disintegrate_ ends it, as does failing against spell
  resistance on its first hit. With no deity it is a battleaxe (chaos), light flail (evil), warhammer (good) or
  longsword (law).
school: evocation
descriptors: [force]
levels: { cleric: 2 }
domains: { war: 2 }
components: [V, S, DF]
aim: One weapon of force
actions:
  - range: medium
    sr: true
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: harm
    attack: melee
    attackBonus: "@bab + @wis"
    again: true
    effects: [{ kind: damage, amount: "1d8 + min(@cl / 3, 5)", type: force }]
    partial: true
