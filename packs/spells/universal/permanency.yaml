name: Permanency
type: spell
slug: permanency
icon: infinity
description: >-
  Makes another spell last for good. Each needs the caster level shown, and costs 500 XP for every level by which that
  figure exceeds 8 (500 XP at 9, 4,500 XP at 17).


  - **On yourself only**, safe from dispelling unless the dispeller's level beats yours at the casting: comprehend
  languages, detect magic, read magic (9); darkvision, see invisibility (10); arcane sight, tongues (11).

  - **On any fitting subject:** enlarge person, magic fang, reduce person, resistance (9); greater magic fang (11);
  telepathic bond between two creatures (13).

  - **On objects and places:** alarm, dancing lights, ghost sound (9); invisibility, magic mouth, web (10); gust of
  wind, shrink item, stinking cloud (11); solid fog, wall of fire (12); mage's private sanctum, symbol of pain, wall
  of force (13); animate objects, symbols of fear and persuasion (14); phase door, symbols of stunning and weakness
  (15); prismatic wall, symbols of death, insanity and sleep (16); prismatic sphere, teleportation circle (17).
school: universal
levels: { sorcerer: 5, wizard: 5 }
components: [V, S, XP]
xpCost: 500
aim: One spell you have just cast
actions:
  - time: round
    timeCount: 2
    range: special
    duration: { kind: permanent }
    count: { name: Caster level that the spell needs, max: "min(@cl, 17)" }
    xpCost: 500 * max(@amount - 8, 1)
