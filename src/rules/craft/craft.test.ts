import { describe, expect, test } from "vitest";
import { entry } from "../../../test/support/entries.ts";
import { usablesOf } from "../action/usable.ts";
import { makeCreature } from "../testing.ts";
import { isIntact, withBonus } from "./made.ts";
import { copyItem, enhance, invent, storeSpell } from "./work.ts";

const RICH = { money: { gp: 500_000 }, xp: 250_000 };
const GIFTED = { int: 19, wis: 19, cha: 19 };

function maker(feat, [slug, levels], spells = [], { rules = "mana", stored = RICH, ...recipe } = {}) {
  const items = [entry(slug, { levels }), entry(feat), ...spells.map((spell) => entry(spell))];
  const creature = makeCreature({ abilities: GIFTED, stored, items, settings: { rules }, ...recipe });
  return { creature, feat: items[1], usables: usablesOf(creature, entry), nameOf: String };
}

const outcome = (work) => work.code ?? work.refusal?.code ?? [work.cost.gp, work.cost.xp, work.cost.days];
const stored = (feat, caster, spell, level, recipe) => storeSpell(maker(feat, caster, [spell], recipe), spell, level);

describe("potions, scrolls and wands cost what the SRD's tables say for the maker's class", () => {
  test.each([
    ["brew-potion", "cleric", "guidance", 12.5, 1, 1],
    ["brew-potion", "cleric", "cure-light-wounds", 25, 2, 1],
    ["brew-potion", "wizard", "fly", 375, 30, 1],
    ["brew-potion", "sorcerer", "invisibility", 200, 16, 1],
    ["brew-potion", "bard", "cure-serious-wounds", 525, 42, 1],
    ["brew-potion", "paladin", "cure-light-wounds", 50, 4, 1],
    ["scribe-scroll", "wizard", "light", 6.25, 1, 1],
    ["scribe-scroll", "wizard", "fireball", 187.5, 15, 1],
    ["scribe-scroll", "sorcerer", "meteor-swarm", 2025, 162, 5],
    ["scribe-scroll", "ranger", "freedom-of-movement", 350, 28, 1],
    ["craft-wand", "wizard", "magic-missile", 375, 30, 1],
    ["craft-wand", "wizard", "fireball", 5625, 450, 12],
    ["craft-wand", "bard", "dimension-door", 15_000, 1200, 30],
  ])("%s, %s, %s", (feat, caster, spell, ...cost) => {
    expect(outcome(stored(feat, [caster, 20], spell))).toEqual(cost);
  });

  test("under Token Pool a sorcerer pays a sorcerer's price for a priest's spell", () => {
    expect(outcome(stored("brew-potion", ["sorcerer", 4], "aid", undefined, { rules: "tokens" }))).toEqual([
      200, 16, 1,
    ]);
  });

  test("components come on top, fifty times for a wand, and add no days", () => {
    const wand = stored("craft-wand", ["wizard", 7], "stoneskin");
    expect([outcome(wand), wand.product.consumable.price]).toEqual([[10_500 + 50 * 250, 840, 21], 33_500]);
    expect(outcome(stored("scribe-scroll", ["wizard", 13], "limited-wish"))).toEqual([1137.5, 91 + 300, 3]);
  });

  test("a potion takes a day, whatever its price", () => {
    expect(outcome(storeSpell(maker("brew-potion", ["wizard", 20], ["fly"]), "fly", 20, 2))).toEqual([3000, 240, 2]);
  });

  test("the caster level runs from the spell's least to the maker's own", () => {
    const at = (level) => outcome(stored("scribe-scroll", ["wizard", 7], "fireball", level));
    expect([at(4), at(7), at(8)]).toEqual(["bad-caster-level", [262.5, 21, 1], "bad-caster-level"]);
    expect(outcome(stored("scribe-scroll", ["wizard", 4], "fireball"))).toBe("craft-level");
  });

  test("it takes the feat's caster level, the score, and the spell known or prepared", () => {
    expect(outcome(stored("craft-wand", ["wizard", 4], "magic-missile"))).toBe("craft-level");
    expect(outcome(stored("scribe-scroll", ["wizard", 5], "fireball", 5, { abilities: { int: 12 } }))).toBe(
      "craft-score",
    );
    expect(outcome(storeSpell(maker("scribe-scroll", ["sorcerer", 6], ["haste"]), "fireball"))).toBe("craft-spell");
    const unprepared = { stored: { ...RICH, preparation: { wizard: { slots: [] } } } };
    expect(outcome(stored("scribe-scroll", ["wizard", 5], "fireball", 5, unprepared))).toBe("craft-spell");
  });

  test("the last coin and the last spare point can be spent, and no level", () => {
    const having = (money, xp) =>
      outcome(stored("scribe-scroll", ["wizard", 2], "sleep", 1, { stored: { money, xp } }));
    expect(having({ gp: 12, sp: 5 }, 1001)).toEqual([12.5, 1, 1]);
    expect([having({ gp: 12, sp: 4 }, 1001), having({ gp: 13 }, 1000)]).toEqual(["cannot-afford", "cannot-afford"]);
  });
});

describe("listed items", () => {
  const copy = (feat, level, spell, slug) => outcome(copyItem(maker(feat, ["cleric", level], [spell]), entry(slug)));

  test("cost half their price, and need their feat, caster level and spell", () => {
    expect(copy("craft-wondrous-item", 8, "owls-wisdom", "periapt-of-wisdom-2")).toEqual([2000, 160, 4]);
    expect(copy("craft-wondrous-item", 7, "owls-wisdom", "periapt-of-wisdom-2")).toBe("craft-level");
    expect(copy("craft-wondrous-item", 8, "bless", "periapt-of-wisdom-2")).toBe("craft-spell");
    expect(copy("craft-wondrous-item", 12, "shield-of-faith", "ring-of-protection-1")).toBe("craft-unfit");
    expect(copy("craft-wondrous-item", 12, "bless", "longsword")).toBe("craft-unfit");
  });

  test("a ring of protection takes three levels for each point", () => {
    const ring = (level) => copy("forge-ring", level, "shield-of-faith", "ring-of-protection-5");
    expect([ring(14), ring(15)]).toEqual(["craft-level", [25_000, 2000, 50]]);
  });

  test("the masterwork item in a price is paid in full, and earns no XP cost", () => {
    const sword = entry("longsword", { madeAs: "arms", price: 2315, itemCost: 315 });
    expect(outcome(copyItem(maker("craft-magic-arms-and-armor", ["wizard", 5]), sword))).toEqual([1315, 80, 2]);
  });
});

describe("arms and armor", () => {
  const raise = (slug, changes, bonus, level = 15) =>
    outcome(enhance(maker("craft-magic-arms-and-armor", ["wizard", level]), entry(slug, changes), bonus));
  const masterwork = true;

  test("the bonus squared is 2,000 gp on a weapon and 1,000 on armor, less what it has", () => {
    expect(raise("longsword", { masterwork }, 1)).toEqual([1000, 80, 2]);
    expect(raise("chainmail", { masterwork }, 5)).toEqual([12_500, 1000, 25]);
    expect(raise("longsword", { enhancement: 1 })).toEqual([3000, 240, 6]);
  });

  test("a double weapon is two, fifty arrows are one, and cold iron is 2,000 gp more", () => {
    expect(raise("quarterstaff", { masterwork }, 1)).toEqual([2000, 160, 4]);
    expect(raise("arrows", { masterwork, quantity: 50 }, 1)).toEqual([1000, 80, 2]);
    expect(raise("longsword", { masterwork, material: "cold-iron" }, 1)).toEqual([2000, 160, 4]);
  });

  test("it must be masterwork, and rise, to at most +5 and a third of the caster level", () => {
    expect(raise("longsword", {}, 1)).toBe("not-masterwork");
    expect([raise("longsword", { enhancement: 2 }, 2), raise("longsword", { masterwork }, 6, 20)]).toEqual([
      "bad-bonus",
      "bad-bonus",
    ]);
    expect(raise("longsword", { masterwork }, 2, 5)).toBe("craft-level");
  });
});

test("a named work: a flesh golem is 10,500 gp and 780 XP", () => {
  const golem = invent(maker("craft-construct", ["wizard", 13]), "Flesh golem", { base: 19_500, gp: 750 });
  expect(outcome(golem)).toEqual([10_500, 780, 20]);
  const rod = (level) => outcome(invent(maker("craft-rod", ["wizard", level]), "Immovable rod", { base: 5000 }));
  expect([rod(8), rod(9)]).toEqual(["craft-level", [2500, 200, 5]]);
});

test("Undo needs all that was made", () => {
  const made = { quantity: 0, charges: 0, enhancement: 1 };
  const intact = (changes) => isIntact(made, entry("longsword", changes));
  expect([{ enhancement: 1 }, { enhancement: 2 }, { enhancement: 1, quantity: 0 }].map(intact)).toEqual([
    true,
    false,
    false,
  ]);
});

test("enhanced arrows are refunded only while the pile is as it was", () => {
  const made = { quantity: 0, charges: 0, pile: 50, enhancement: 1 };
  const intact = (quantity) => isIntact(made, entry("arrows", { enhancement: 1, quantity }));
  expect([50, 49, 70].map(intact)).toEqual([true, false, false]);
});

test.each([
  ["+1 Longsword", 1, "+2 Longsword"],
  ["Composite Longbow (+1 Str) +1", 1, "Composite Longbow (+1 Str) +2"],
  ["Composite Longbow (+3 Str)", 0, undefined],
  ["Longsword +1 Stormcaller", 1, "Longsword +2 Stormcaller"],
  ["Sting", 1, undefined],
])("raising %s changes no number in its name but its bonus", (name, old, raised) => {
  expect(withBonus(name, old, 2)).toBe(raised);
});
