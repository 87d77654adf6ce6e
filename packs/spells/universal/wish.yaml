name: Wish
type: spell
slug: wish
icon: magic-lamp
description: "One wish does one thing: it copies a sorcerer/wizard spell of up to 8th level or any other of up to 6th
  (one less from a prohibited school) at a 9th-level DC, undoes a harmful spell, makes a mundane item worth up to
  25,000 gp, or makes or improves a magic item. Or it gives a +1 inherent bonus to an ability (up to +5 from five
  wishes in a row), cures one kind of affliction in one creature per level, or resurrects someone (two wishes if no
  body is left). Or it moves one creature per level anywhere on any plane, or forces a reroll of a roll from the last
  round; the unwilling get a Will save and spell resistance. Greater wishes may be twisted or half granted. Pay a
  copied spell's XP cost if it is over 5,000 and its material component if over 10,000 gp; a magic item adds twice its
  usual XP cost."
school: universal
levels: { sorcerer: 9, wizard: 9 }
components: [V, XP]
xpCost: 5000
aim: As you wish
actions:
  - name: Instant effect
    range: special
    sr: true
  - name: Lasting effect
    range: special
    sr: true
    duration: { kind: timed }
  - name: Permanent effect
    range: special
    sr: true
    duration: { kind: permanent }
  - name: Healing
    range: special
    sr: true
    traits: [restorative]
