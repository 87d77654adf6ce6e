import { describe, expect, test } from "vitest";
import { entry } from "../../../test/support/entries.ts";
import { addDice, formatDice } from "../dice/formula.ts";
import { makeCreature, makeItem } from "../testing.ts";
import { attackLines } from "./attack-lines.ts";
import { spellAttack } from "./attack-roll.ts";
import { attackOptions } from "./options.ts";

const fighter = (levels) => entry("fighter", { levels });
const damageOf = ({ dice, damage }) => formatDice(addDice(dice, { dice: [], flat: damage.total }));

/** The attacks of the first weapon among the items. */
function swing(items, { full, thrown, situation, ...recipe } = {}) {
  const all = items.map((item) => (typeof item === "string" ? entry(item) : item));
  const weapon = all.find(({ type }) => type === "weapon");
  return attackLines(makeCreature({ items: all, ...recipe }), weapon, { full, thrown, situation });
}
const printed = (...args) => swing(...args).map((line) => `${line.attack.total}: ${damageOf(line)}`);
const bonuses = (...args) => swing(...args).map(({ attack }) => attack.total);

describe("one attack", () => {
  test.each([
    ["greatsword", "4: 2d6 + 10"],
    ["longsword", "4: 1d8 + 6"],
    ["dagger", "4: 1d4 + 3"],
  ])("Power Attack for 3 with a %s", (weapon, line) => {
    expect(
      printed([fighter(4), "power-attack", weapon], { abilities: { str: 16 }, toggles: { "power-attack": 3 } }),
    ).toEqual([line]);
  });

  test("a Strength penalty is part of what a critical multiplies, and sneak attack is not", () => {
    const [line] = swing(["rogue", "rapier"], { abilities: { str: 8 }, toggles: { flanking: 1 } });
    expect(line).toMatchObject({ threat: 18, multiplier: 2, damage: { total: -1 }, attack: { total: 1 } });
    expect(line.extra.map(({ dice, precision }) => [formatDice(dice), precision])).toEqual([["1d6", true]]);
  });

  test.each([
    ["without proficiency", ["sorcerer", "longsword"], "-2: 1d8 + 2"],
    ["in unfamiliar armor", ["sorcerer", "club", "chain-shirt"], "0: 1d6 + 2"],
    ["with a familiar weapon", ["fighter", "dwarf", "waraxe-dwarven"], "3: 1d10 + 2"],
    ["with finesse", ["fighter", "weapon-finesse", "rapier"], "5: 1d6 + 2"],
    ["when Small", ["fighter", "gnome", "greatsword"], "3: 1d10 + 1"],
    ["with a masterwork weapon", ["fighter", entry("club", { masterwork: true })], "4: 1d6 + 2"],
    ["with a magic one", ["fighter", entry("club", { masterwork: true, enhancement: 2 })], "5: 1d6 + 4"],
    ["with a focus", ["fighter", entry("weapon-focus", { choice: "longbow" }), "longbow-composite"], "6: 1d8"],
    ["with too stiff a bow", ["fighter", entry("longbow-composite", { strengthRating: 3 })], "3: 1d8 + 2"],
    [
      "with magic arrows",
      ["fighter", entry("longbow", { enhancement: 1 }), entry("arrows", { enhancement: 2 })],
      "7: 1d8 + 2",
    ],
    ["as a monk", [entry("monk", { levels: 8 }), "unarmed-strike"], "8: 1d10 + 2"],
  ])("Strength 14 and Dexterity 18 %s", (_, items, line) => {
    expect(printed(items, { abilities: { str: 14, dex: 18 } })).toEqual([line]);
  });

  test.each([
    [10, 1, false],
    [15, -1, false],
    [50, -7, false],
    [55, -9, true],
  ])("a dagger thrown %i ft", (distance, total, outOfRange) => {
    expect(swing(["fighter", "dagger"], { thrown: true, situation: { distance } })).toMatchObject([
      { attack: { total }, outOfRange },
    ]);
  });

  test("a weapon's make decides what it counts as and what it adds", () => {
    const extraDamage = [
      { amount: "1d6", type: "fire" },
      { amount: "1d10", type: "fire", when: ["critical"] },
    ];
    const sword = entry("longsword", { enhancement: 1, material: "cold-iron", extraDamage });
    const [line] = swing(["fighter", entry("improved-critical", { choice: "longsword" }), sword]);
    expect(line).toMatchObject({ threat: 17, strikes: ["magic", "cold-iron"], types: ["slashing"] });
    expect(line.extra.map(({ dice, criticalOnly }) => [formatDice(dice), criticalOnly])).toEqual([
      ["1d6", false],
      ["1d10", true],
    ]);
  });

  test("subduing costs 4 with a sword and nothing with a sap", () => {
    const subdue = (weapon) => swing(["fighter", weapon], { toggles: { nonlethal: 1 } })[0];
    expect(["longsword", "sap"].map(subdue)).toMatchObject(
      [-3, 1].map((total) => ({ nonlethal: true, attack: { total } })),
    );
  });

  test("a ray is aimed by Dexterity, and a touch by Strength", () => {
    const caster = makeCreature({ items: [entry("sorcerer", { levels: 4 })], abilities: { str: 8, dex: 14 } });
    expect(["ranged-touch", "melee-touch"].map((kind) => spellAttack(caster, kind).total)).toEqual([4, 1]);
  });

  test("the options are the equipped weapons, each way, and an unarmed strike", () => {
    const items = [entry("dagger"), entry("club", { equipped: false }), entry("shortbow"), entry("arrows")];
    const options = attackOptions(makeCreature({ items }));
    expect(options.map(({ item, thrown, ammunition }) => [item.system.slug, thrown, ammunition?.system.slug])).toEqual([
      ["dagger", false, undefined],
      ["dagger", true, undefined],
      ["shortbow", false, "arrows"],
      ["unarmed-strike", false, undefined],
    ]);
  });
});

describe("a full attack", () => {
  const full = true;
  const offHand = (slug) => entry(slug, { grip: "off" });
  const natural = (slug, fields) => makeItem("weapon", { slug, proficiency: "natural", equipped: true, ...fields });

  test("Rapid Shot at base attack +6 and Dexterity 16, beyond 30 ft", () => {
    const recipe = { full, abilities: { dex: 16 }, toggles: { "rapid-shot": 1 }, situation: { distance: 40 } };
    expect(bonuses([fighter(6), "point-blank-shot", "rapid-shot", "longbow"], recipe)).toEqual([7, 7, 2]);
  });

  test.each([
    ["four at base attack +16", [fighter(16), "longsword"], [16, 11, 6, 1]],
    ["one with a crossbow", [fighter(6), "crossbow-heavy"], [6]],
    ["two weapons, untrained", [fighter(1), "longsword", offHand("longsword")], [-5, -9]],
    ["a light off hand", [fighter(1), "longsword", offHand("dagger")], [-3, -7]],
    ["asked of the off hand", [fighter(1), offHand("dagger"), "longsword"], [-3, -7]],
    [
      "trained",
      [fighter(6), "two-weapon-fighting", "improved-two-weapon-fighting", "longsword", offHand("dagger")],
      [4, -1, 4, -1],
    ],
    ["a staff, untrained", [fighter(1), "quarterstaff"], [1]],
    ["a staff, trained", [fighter(1), "two-weapon-fighting", "quarterstaff"], [-1, -1]],
  ])("%s", (_, items, expected) => {
    expect(bonuses(items, { full })).toEqual(expected);
  });

  test("a troll's claws and bite", () => {
    const items = [natural("claw", { count: 2 }), natural("bite", { grip: "secondary" })];
    const troll = { full, npc: { size: "large", hitDice: { count: 6 } }, abilities: { str: 23 } };
    expect(printed(items, troll)).toEqual(["9: 1d6 + 6", "9: 1d6 + 6", "4: 1d6 + 3"]);
    expect(bonuses([...items, "multiattack"], troll)).toEqual([9, 9, 7]);
  });

  test("a minotaur's greataxe and gore", () => {
    const minotaur = { full, npc: { size: "large", hitDice: { count: 6, bab: "good" } }, abilities: { str: 19 } };
    const gore = natural("gore", { grip: "secondary", damage: "1d8" });
    expect(printed(["greataxe", gore], minotaur)).toEqual(["9: 3d6 + 6", "4: 3d6 + 6", "4: 1d8 + 2"]);
  });
});

describe("sneak attack", () => {
  const dice = (weapon, target, { distance = 5, ...recipe } = {}) => {
    const situation = { other: makeCreature(target), distance };
    return (
      swing([entry("rogue", { levels: 5 }), weapon], { situation, ...recipe })[0].extra[0]?.dice.dice[0].count ?? 0
    );
  };
  const flanking = { toggles: { flanking: 1 } };

  test.each([
    ["a ready foe", "dagger", {}, {}, 0],
    ["a flanked foe", "dagger", {}, flanking, 3],
    ["a flat-footed foe", "shortbow", { surprised: true }, { distance: 30 }, 3],
    ["one too far off", "shortbow", { surprised: true }, { distance: 35 }, 0],
    ["a foe who can't see it", "dagger", {}, { conditions: ["invisible"] }, 3],
    ["a concealed foe", "dagger", { toggles: { concealment: 1 } }, flanking, 0],
    ["the undead", "dagger", { npc: { creatureType: "undead" } }, flanking, 0],
    ["a rogue 8", "dagger", { items: [entry("rogue", { levels: 8 })] }, flanking, 0],
  ])("against %s", (_, weapon, target, recipe, count) => {
    expect(dice(weapon, target, recipe)).toBe(count);
  });
});
