name: Open/Close
type: spell
slug: open-close
icon: wooden-door
description: The target opens or shuts from afar. A lock, bar or any other resistance defeats the spell.
school: transmutation
levels: { bard: 0, sorcerer: 0, wizard: 0 }
components: [V, S, F]
aim: One door or container of up to 30 lb
actions:
  - range: close
    save: { type: will, result: negates, object: true }
    sr: true
