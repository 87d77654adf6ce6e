name: Warp Wood
type: spell
slug: warp-wood
icon: log
description: Wood twists for good, or is straightened again. A door springs open or jams, a hull leaks, a ranged
  weapon is ruined, and a melee weapon attacks at −4. Each size above Small doubles how many objects one counts as;
  castings in a row add up, but do nothing until the whole object is covered.
school: transmutation
levels: { druid: 2 }
components: [V, S]
aim: One Small wooden object per level, all within a 20-ft radius
actions:
  - name: Objects
    range: close
    save: { type: will, result: negates, object: true }
    sr: true
  - name: Foes' melee weapons
    range: close
    save: { type: will, result: negates, object: true }
    sr: true
    intent: harm
    targets: "@cl"
    partial: true
    effects:
      - kind: lasting
        modifiers:
          - stat: attack
            value: -4
            when: [melee, manufactured]
            note: with the warped weapon
