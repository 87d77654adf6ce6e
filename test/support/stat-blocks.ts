/** Stat blocks of made-up creatures, for tests. */

export const CLASSIC = `Fen Stalker
Large Magical Beast (Aquatic, Cold)
Hit Dice: 6d10+21 (54 hp)
Initiative: +6
Speed: 40 ft. (8 squares), swim 30 ft.
Armor Class: 17 (–1 size, +2 Dex, +6 natural), touch 11, flat-footed 15
Base Attack/Grapple: +6/+15
Attack: Bite +11 melee (1d8+5/19–20 plus 1d6 cold)
Full Attack: Bite +11 melee (1d8+5/19–20 plus 1d6 cold) and 2 claws +5 melee (1d6+2/×3)
Space/Reach: 10 ft./5 ft.
Special Attacks: Pounce, marsh call, spell-like abilities
Special Qualities: Damage reduction 5/cold iron or good, darkvision 90 ft., immunity to acid, poison, and sleep, resistance to electricity 10 and sonic 5, scent, spell resistance 15
Saves: Fort +8, Ref +7, Will +4
Abilities: Str 20, Dex 15, Con 17, Int 6, Wis 12, Cha 11
Skills: Hide +4, Knowledge (nature) +1, Move Silently +6
Feats: Improved Initiative, Toughness, Weapon Focus (bite), Track[B]
Environment: Cold marshes
Challenge Rating: 6
Alignment: Usually neutral evil
Level Adjustment: —

Marsh Call (Su): It imitates a crying child.
Spell-Like Abilities: At will—obscuring mist; 2/day—greater invisibility, fear (DC 14). Caster level 7th.`;

export const SECTIONED = `Captain Orsolya Vane CR 7
Female human fighter 4/sorcerer 3
LE Medium humanoid (human)
Init +1; Senses low-light vision; Listen +2, Spot +3
Languages Common, Goblin
AC 19, touch 12, flat-footed 18
(+1 Dex, +5 armor, +2 shield, +1 deflection)
hp 47 (7 HD); DR 2/—
Immune fear
Resist fire 5; SR 12
Fort +7, Ref +3, Will +4
Speed 30 ft. (6 squares)
Melee +1 longsword +10 (1d8+6/19–20)
Ranged mwk light crossbow +7 (1d8/19–20)
Space 5 ft.; Reach 5 ft.
Base Atk +5; Grp +8
Atk Options Power Attack
Sorcerer Spells Known (CL 3rd):
1st (6/day)—magic missile, shield, true strike
0 (6/day)—daze (DC 12), light
Abilities Str 16, Dex 12, Con 14, Int 10, Wis 10, Cha 14
Feats Power Attack, Weapon Focus (longsword), Weapon Specialization (longsword)
Skills Intimidate +9, Ride +5
Possessions +1 chain shirt, heavy steel shield, +1 longsword, ring of protection +1, a sealed letter`;

/** As a narrow column of a PDF gives it. */
export const wrapped = (text, width) =>
  text
    .split("\n")
    .map((line) => line.replace(new RegExp(`(.{1,${width}})(?: |$)`, "g"), "$1\n").trim())
    .join("\n");
