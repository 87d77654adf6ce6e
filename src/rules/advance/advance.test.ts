import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { entry, slugsIn } from "../../../test/support/entries.ts";
import { makeCreature } from "../testing.ts";
import { buySkill, fillSlot, missingForSlot, slotFor } from "./choose.ts";
import { faultsOf } from "./faults.ts";
import { learn, swapFor, swapOut, swapsOf } from "./learn.ts";
import { listingsOf, repertoiresOf } from "./learnable.ts";
import { addLevel, missingForLevel, setHitDie, setIncrease, takeBack } from "./levels.ts";
import { openChoices } from "./open-choices.ts";
import { trade, usualGold } from "./outfit.ts";
import { followPlan } from "./plan.ts";
import { missingPrerequisites } from "./prerequisites.ts";
import { bestThree, scoreCost } from "./scores.ts";
import { pursesOf } from "./skill-points.ts";
import { slotsOf } from "./slots.ts";

const MANA = { settings: { rules: "mana" } };
const WEAPONS = ["longsword", "dagger", "whip"].map((slug) => entry(slug));

function made(levels, items = [], recipe = {}) {
  const classes = Object.entries(levels).map(([slug, count]) => entry(slug, { levels: count }));
  const held = items.map((item) => (typeof item === "string" ? entry(item) : item));
  return makeCreature({ ...recipe, items: [...classes, ...held] });
}

const open = (creature) => Object.fromEntries(openChoices(creature).map(({ kind, count }) => [kind, count]));
const needs = (creature, slug, choice) => missingPrerequisites(creature, entry(slug), choice, WEAPONS);
const codes = (creature) => faultsOf(creature, WEAPONS).map(({ code }) => code);
const limits = (creature) => repertoiresOf(creature)[0].shelves.map(({ limit }) => limit);
const built = ({ stored, items }) => ({ stored, items });
const raise = (creature, slug, levels, more) => followPlan(creature, { class: entry(slug), levels, ...more });

describe("prerequisites", () => {
  test("only what is missing is named", () => {
    expect(needs(made({ fighter: 3 }, ["power-attack"], { abilities: { str: 13 } }), "great-cleave")).toEqual([
      { needs: "feat", what: "cleave" },
      { needs: "bab", min: 4 },
    ]);
  });

  test("a weapon feat asks about the weapon that is chosen", () => {
    const fighter = made({ fighter: 4 }, [entry("weapon-focus", { choice: "longsword" })]);
    expect(needs(fighter, "weapon-specialization", "longsword")).toEqual([]);
    expect(needs(fighter, "weapon-specialization", "dagger")).toMatchObject([{ what: "weapon-focus" }]);
    expect(needs(fighter, "weapon-focus", "whip")).toMatchObject([{ needs: "proficient" }]);
    expect(needs(fighter, "weapon-focus", "longsword")).toEqual([{ needs: "repeat", max: 1 }]);
  });

  test("the War domain is Weapon Focus in its weapon", () => {
    const both = made({ fighter: 4, sorcerer: 1 }, [entry("war-domain", { choice: "longsword" })]);
    expect(needs(both, "weapon-specialization", "longsword")).toEqual([]);
    expect(needs(both, "weapon-focus", "longsword")).toEqual([{ needs: "repeat", max: 1 }]);
  });

  test("Token Pool is not for level 1, and comes twice at level 4", () => {
    expect(needs(made({ sorcerer: 1 }), "token-pool")).toEqual([{ needs: "cl", min: 2 }]);
    expect(needs(made({ sorcerer: 4 }, ["token-pool"]), "token-pool")).toEqual([]);
    expect(needs(made({ sorcerer: 4 }, ["token-pool", "token-pool"]), "token-pool")).toEqual([
      { needs: "repeat", max: 2 },
    ]);
  });

  test("each rule set offers its own entries", () => {
    expect(needs(made({ sorcerer: 1 }, ["turn-undead"]), "extra-turning")).toEqual([{ needs: "rules" }]);
    expect(needs(made({ sorcerer: 4 }, [], MANA), "token-pool")).toEqual([{ needs: "rules" }]);
    const classes = (recipe) =>
      slugsIn("classes").filter((slug) => needs(made({}, [], recipe), slug)[0]?.needs !== "rules");
    expect(classes({}).toSorted()).toEqual(["fighter", "rogue", "sorcerer"]);
    expect(classes(MANA)).toHaveLength(18);
  });

  test("a class feature stands in for a feat from the level that gives it", () => {
    expect(needs(made({ paladin: 3 }, [], MANA), "divine-vigor")).toHaveLength(1);
    expect(needs(made({ paladin: 4 }, [], MANA), "divine-vigor")).toEqual([]);
  });

  test("a prestige class has an entrance and an end", () => {
    expect(missingForLevel(made({ rogue: 5 }, [], MANA), entry("assassin"))).toHaveLength(4);
    expect(missingForLevel(made({ assassin: 10 }, [], MANA), entry("assassin"))).toEqual([
      { needs: "repeat", max: 10 },
    ]);
  });
});

describe("open choices", () => {
  test("a human fighter 4 has 4 + 3 + 1 feats, and 2 + 3 + 1 under Mana", () => {
    expect(open(made({ fighter: 4 }, ["human"]))).toEqual({ feat: 5, fighter: 3, skills: 21 });
    expect(open(made({ fighter: 4 }, ["human"], MANA))).toMatchObject({ feat: 3, fighter: 3 });
  });

  test("a creature has a feat for each Hit Die and class level, and none if mindless", () => {
    const npc = { hitDice: { count: 4 } };
    expect(open(made({ rogue: 2 }, [entry("track", { bonus: true }), "toughness"], { npc }))).toEqual({ feat: 5 });
    expect(open(made({}, [], { npc, ...MANA }))).toEqual({ feat: 2 });
    expect(open(made({}, [], { npc, abilities: { int: null } }))).toEqual({});
  });

  test("a domain takes a feat's place, unless it is free or a cleric's", () => {
    expect(open(made({ sorcerer: 2 }, ["sun-domain"])).feat).toBe(1);
    const free = { settings: { freeDomains: 2 } };
    expect(open(made({ sorcerer: 2 }, ["sun-domain"], free))).toMatchObject({ feat: 2, domain: 1 });
    expect(open(made({ rogue: 2 }, [], free)).domain).toBeUndefined();
    expect(open(made({ cleric: 1 }, ["gnome"], MANA))).toEqual({ skills: 8, feat: 1, domain: 2 });
  });

  test("a pick needs no prerequisites, and a wizard's bonus feat is for magic", () => {
    const ranger = made({ ranger: 2 }, ["track", "rapid-shot"], MANA);
    expect([open(ranger).pick, open(ranger).feat, codes(ranger)]).toEqual([1, 1, []]);
    const wizard = made({ wizard: 5 }, [], MANA);
    expect(open(wizard)).toMatchObject({ feat: 2, wizard: 1 });
    expect(["extend-spell", "spell-mastery", "toughness"].map((slug) => slotFor(wizard, entry(slug), []).kind)).toEqual(
      ["wizard", "wizard", "feat"],
    );
  });

  test("a feat is judged at the level of its slot", () => {
    const rogue = made({ rogue: 2 });
    const [first, second] = slotsOf(rogue).slots;
    expect(missingForSlot(rogue, first, entry("weapon-finesse"), [])).toEqual([{ needs: "bab", min: 1 }]);
    expect(missingForSlot(rogue, second, entry("weapon-finesse"), [])).toEqual([]);
    expect(codes(fillSlot(rogue, first, entry("weapon-finesse")))).toEqual(["unqualified"]);
  });
});

describe("skills and scores", () => {
  test("a rise in Intelligence counts from its level on, and a headband never", () => {
    const start = made({}, ["headband-of-intellect-4"], { abilities: { int: 13 } });
    const rogue = raise(start, "rogue", 5, { increases: ["int"] });
    expect(pursesOf(rogue).map(({ total }) => total)).toEqual([36, 9, 9, 10, 10]);
  });

  test("the dullest human still has a point a level, and the human's own", () => {
    expect(pursesOf(made({ fighter: 2 }, ["human"], { abilities: { int: 3 } })).map(({ total }) => total)).toEqual([
      8, 2,
    ]);
  });

  test("ranks stop at level + 3, or half that across classes", () => {
    const fighter = raise(made({}), "fighter", 1, { skills: { climb: 4 } });
    expect(buySkill(fighter, "climb", "fighter")).toBeUndefined();
    expect(raise(made({}), "fighter", 1, { skills: { tumble: 4 } }).level).toBe(1);
    expect(raise(made({}), "fighter", 1, { skills: { tumble: 5 } }).code).toBe("no-room");
  });

  test("point buy and rolled scores", () => {
    expect([8, 14, 15, 16, 17, 18].map(scoreCost)).toEqual([0, 6, 8, 10, 13, 16]);
    expect(bestThree([1, 6, 3, 3])).toBe(12);
  });
});

describe("spells", () => {
  test("a sorcerer 4 knows 8 / 6 / 3, and 6 / 3 / 1 under Mana", () => {
    expect(limits(made({ sorcerer: 4 }))).toEqual([8, 6, 3]);
    expect(limits(made({ sorcerer: 4 }, [], MANA))).toEqual([6, 3, 1]);
    expect(open(made({ sorcerer: 4 }, ["gnome", "extra-spell"])).spells).toBe(18);
  });

  test("the list depends on the rule set", () => {
    const { system } = entry("hold-person");
    expect(listingsOf(made({ sorcerer: 4 }), system)).toEqual([
      { caster: "sorcerer", list: "cleric", level: 2, inReach: true },
    ]);
    expect(listingsOf(made({ sorcerer: 4 }, [], MANA), system)).toMatchObject([{ level: 3, inReach: false }]);
    expect(listingsOf(made({ sorcerer: 4 }, [], MANA), entry("bless").system)).toEqual([]);
  });

  test("a bard 2 knows 1st-level spells only with a bonus spell", () => {
    expect(limits(made({ bard: 2 }, [], { ...MANA, abilities: { cha: 11 } }))).toEqual([5]);
    expect(limits(made({ bard: 2 }, [], { ...MANA, abilities: { cha: 12 } }))).toEqual([5, 2]);
  });

  test("a spellbook has every cantrip, 3 + Intelligence spells, and two more a level", () => {
    const library = ["light", "guidance", "sleep"].map((slug) => entry(slug));
    const wizard = raise(made({}, [], { ...MANA, abilities: { int: 16 } }), "wizard", 3, { library });
    expect(wizard.items.filter(({ type }) => type === "spell").map(({ name }) => name)).toEqual(["Light"]);
    expect(open(wizard).spells).toBe(10);
    const second = ["web", "blur"].reduce((draft, slug) => learn(draft, entry(slug)), wizard);
    expect(learn(second, entry("knock"))).toBeUndefined();
  });

  test("a sorcerer swaps at level 4 and each even level, two spell levels down", () => {
    const spells = [entry("light"), entry("sleep")];
    const third = raise(made({}), "sorcerer", 3, { spells });
    const fourth = raise(third, "sorcerer", 1);
    expect(swapsOf(raise(fourth, "sorcerer", 3), "sorcerer", 1)).toEqual([
      { level: 4, upTo: 0 },
      { level: 6, upTo: 1 },
    ]);
    const [light, sleep] = fourth.items.filter(({ type }) => type === "spell");
    expect(swapFor(fourth, swapsOf(fourth, "sorcerer", 4), sleep)).toBeUndefined();
    const swapped = swapOut(fourth, swapFor(fourth, swapsOf(fourth, "sorcerer", 4), light), light);
    expect(swapped.items).not.toContain(light);
    expect(swapsOf(swapped, "sorcerer", 4)).toEqual([]);
    expect(takeBack(swapped).items).toEqual(expect.arrayContaining(third.items));
  });
});

test("each way of breaking the rules is a fault", () => {
  expect(codes(made({ rogue: 1 }, ["toughness", "run"]))).toEqual(["no-slot"]);
  expect(codes(made({ rogue: 1 }, ["sun-domain"]))).toEqual(["unqualified"]);
  expect(codes(made({ rogue: 1 }, ["skill-focus", "elf", "gnome", "bless"]))).toEqual([
    "second-race",
    "no-choice",
    "off-list",
  ]);
  expect(codes(made({ sorcerer: 1 }, ["fireball"]))).toEqual(["too-many-spells"]);
  expect(codes(made({ wizard: 1 }))).toEqual(["unqualified"]);
  const stored = { skills: { climb: { points: { fighter: 9 } } } };
  expect(codes(made({ fighter: 1 }, [], { stored }))).toEqual(["overspent", "too-many-ranks"]);
});

test("starting gear comes in lots, out of the class's average gold", () => {
  const kept = made({});
  const fighter = raise(kept, "fighter", 1);
  expect(usualGold(fighter, kept)).toBe(150);
  const twice = trade(trade(fighter, kept, entry("arrows"), 1), kept, entry("arrows"), 1);
  expect(twice.items.at(-1).system.quantity).toBe(40);
  expect(trade(trade(twice, kept, entry("arrows"), -1), kept, entry("arrows"), -1).items).toEqual(fighter.items);
});

test("whatever is chosen at a level is legal, and taking the level back leaves exactly what was there", () => {
  const step = fc.record({
    slug: fc.constantFrom("fighter", "rogue", "sorcerer"),
    face: fc.integer({ min: 1, max: 4 }),
    ability: fc.constantFrom("int", "cha", "con"),
    picks: fc.shuffledSubarray(["power-attack", "cleave", "token-pool", "extra-spell", "sun-domain", "dodge"]),
  });
  const cantrips = slugsIn("spells").filter((slug) => [0, 1].includes(entry(slug).system.levels.sorcerer));
  function choose(before, { slug, face, ability, picks }) {
    let draft = addLevel(before, entry(slug));
    draft = setIncrease(setHitDie(draft, draft.level, face), draft.level, ability);
    for (const item of [...picks, "toughness", "toughness", "toughness"].map((name) => entry(name))) {
      const slot = slotFor(draft, item, []);
      if (slot) draft = fillSlot(draft, slot, item);
    }
    for (const key of ["climb", "hide", "bluff", "spot", "jump", "swim", "ride", "heal", "listen"]) {
      for (let next = draft; next; next = buySkill(next, key, slug)) draft = next;
    }
    for (const name of cantrips) draft = learn(draft, entry(name)) ?? draft;
    return draft;
  }
  // A fighter's bonus slot or a spell may stay open at one level and be filled, as of then, at a later one.
  const isSettled = (creature) => openChoices(creature).length === 0;
  fc.assert(
    fc.property(fc.array(step, { minLength: 1, maxLength: 5 }), (steps) => {
      let before = made({}, ["gnome"], { abilities: { str: 15, dex: 13, int: 9 } });
      for (const each of steps) {
        const after = choose(before, each);
        expect(codes(after)).toEqual([]);
        if (before.level === 0 || isSettled(before)) expect(built(takeBack(after))).toEqual(built(before));
        before = after;
      }
    }),
    { seed: 5, numRuns: 20 },
  );
});
