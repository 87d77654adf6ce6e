name: Spell Turning
type: spell
slug: spell-turning
icon: mirror-mirror
description: "Spells aimed at you rebound on their casters, up to 1d4+6 spell levels rolled in secret; area, effect
  and touch spells don't. A spell bigger than what is left is split in proportion, as shares of its damage or chances
  of its effect. If its caster has spell turning too, roll d%: on 01–70 the spell fizzles, on 71–80 it hits you both
  in full, on 81–97 both wards fail for 1d4 minutes, and on 98–100 you both fall into another plane."
school: abjuration
levels: { sorcerer: 7, wizard: 7 }
domains: { luck: 7, magic: 7 }
components: [V, S, M/DF]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: help
