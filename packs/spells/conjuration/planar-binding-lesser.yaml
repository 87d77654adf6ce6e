name: Planar Binding, Lesser
type: spell
slug: planar-binding-lesser
icon: pentacle
description: You drag an elemental or outsider of up to 6 HD, named by kind or by its own name, into an inward-facing
  magic circle; a Will save resists the call, but spell resistance doesn't. Once a day each, a captive may try to
  escape by spell resistance, by dimensional travel, and by a Charisma check (DC 15 + half your caster level + your
  Charisma modifier). Once a day you may demand a service with an opposed Charisma check, at +0 to +6 for the task and
  reward; a 1 frees it, and it never accepts the unreasonable. It goes home when done; an open-ended task binds it for
  at most a day per level and gives it a fresh chance to escape. The spell takes the alignment and element descriptors
  of what you call.
school: conjuration
subschool: calling
levels: { sorcerer: 5, wizard: 5 }
components: [V, S]
aim: One elemental or outsider of up to 6 HD
actions:
  - time: minute
    timeCount: 10
    range: close
    save: { type: will, result: negates }
    intent: harm
    only: [vs:elemental|vs:outsider]
    hdBudget: 6
