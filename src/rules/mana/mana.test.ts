import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { entry } from "../../../test/support/entries.ts";
import { Game } from "../../../test/support/game.ts";
import { usablesOf } from "../action/usable.ts";
import { studentOf } from "./lists.ts";
import { manaPools } from "./pools.ts";
import { fillSlots, isSettled, keeps, schoolFault } from "./prepare.ts";
import { castsLeft, metamagicLeft } from "./purse.ts";
import { fullRefill, setPools } from "./refill.ts";
import { bonusSpells, manaCost } from "./slots.ts";

const manaGame = (settings) => new Game({ rules: "mana", ...settings });
const pools = (game, uuid) => manaPools(game.get(uuid));
const left = (game, uuid) => pools(game, uuid)[0].value;
const maxOf = (recipe, game = manaGame()) => pools(game, game.add(recipe)).map(({ max }) => max);
const slot = (spell, level, metamagic = [], kind = "open") => ({ spell, level, kind, metamagic });
const MAXIMIZE = { metamagic: ["maximize-spell"] };
const SILENT = { metamagic: ["silent-spell"] };
const SPELLS = ["light", "magic-missile", "fireball", "disintegrate", "finger-of-death"];
const sorcerer12 = (game) =>
  game.add({
    levels: { sorcerer: 12 },
    abilities: { cha: 17 },
    items: [...SPELLS, "maximize-spell", "silent-spell", "quicken-spell"],
  });
/** 538, and a bonus spell at each of levels 1 to 3. */
const FULL = 538 + 2 + 4 + 8;

describe("pools", () => {
  test.each([
    [{ cleric: 1 }, {}, 7],
    [{ cleric: 1 }, { wis: 18 }, 9],
    [{ assassin: 10 }, {}, 90],
    [{ sorcerer: 12 }, {}, 538],
    [{ wizard: 20 }, {}, 4092],
    [{ paladin: 4 }, {}, 0],
    [{ paladin: 4 }, { wis: 14 }, 2],
    [{ bard: 1 }, { cha: 18 }, 2],
  ])("%o with %o has %i mana", (levels, abilities, mana) => expect(maxOf({ levels, abilities })).toEqual([mana]));

  test("cost doubles with each level, and bonus spells follow the SRD's table", () => {
    expect([0, 1, 2, 3, 9].map(manaCost)).toEqual([1, 2, 4, 8, 512]);
    expect([0, 1, 2, 5, 6].map((level) => bonusSpells(20, level))).toEqual([0, 2, 1, 1, 0]);
    expect(bonusSpells(3, 1)).toBe(0);
  });

  test("each class has its own pool, caster level and ability", async () => {
    const game = manaGame();
    const abilities = { wis: 11, int: 14 };
    const both = game.add({ levels: { cleric: 1, wizard: 3 }, abilities, items: ["burning-hands", "bane"] });
    expect(game.plan(both, "burning-hands")).toMatchObject({ dc: 13, variables: { cl: 3 }, somatic: true });
    expect(game.plan(both, "bane")).toMatchObject({ dc: 11, variables: { cl: 1 }, somatic: false });
    await game.cast(both, "bane");
    expect(pools(game, both).map(({ value }) => value)).toEqual([5, 4 + 3 * 2 + 2 * 4]);
  });

  test("a domain's power goes by the cleric's level, whatever other class is higher", async () => {
    const game = manaGame();
    const both = game.add({ levels: { cleric: 2, wizard: 9 }, items: ["strength-domain"] });
    await game.cast(both, "strength-domain");
    expect(game.get(both).abilities.str.total).toBe(12);
  });

  test("a specialist has a slot more at each level, and a negative level takes a highest slot", () => {
    const stored = { preparation: { wizard: { school: "evocation", barred: ["illusion", "necromancy"] } } };
    expect(maxOf({ levels: { wizard: 1 }, stored })).toEqual([4 + 2 * 2]);
    expect(maxOf({ levels: { wizard: 3 }, modifiers: [{ stat: "negativeLevels", value: 2 }] })).toEqual([12 - 4 - 2]);
  });

  test("owl's wisdom raises save DCs by 2 and adds no mana", async () => {
    const game = manaGame();
    const cleric = game.add({ levels: { cleric: 3 }, abilities: { wis: 12 }, items: ["owls-wisdom", "bane"] });
    await game.cast(cleric, "owls-wisdom");
    expect(game.plan(cleric, "bane").dc).toBe(14);
    expect(pools(game, cleric)[0].max).toBe(4 + 4 * 2 + 2 * 4);
  });
});

describe("casting", () => {
  test("a maximized fireball costs 64 and a full round, and a sorcerer 12 casts nothing above 6th", () => {
    const game = manaGame();
    const caster = sorcerer12(game);
    expect(game.plan(caster, "fireball", MAXIMIZE)).toMatchObject({ cost: 64, action: { time: "full-round" } });
    expect(game.plan(caster, "disintegrate").cost).toBe(64);
    expect(game.plan(caster, "disintegrate", SILENT).code).toBe("level-too-high");
    expect(game.plan(caster, "finger-of-death").code).toBe("level-too-high");
    expect(game.plan(caster, "light", { metamagic: ["quicken-spell"] }).code).toBe("metamagic-unfit");
  });

  test("a low score refuses the cast, and a spell off the class's list is kept but refused", () => {
    const game = manaGame();
    const caster = game.add({ levels: { sorcerer: 6 }, abilities: { cha: 11 }, items: ["fireball", "bless"] });
    expect([game.plan(caster, "fireball").code, game.plan(caster, "bless").code]).toEqual([
      "low-score",
      "no-class-for",
    ]);
  });

  test("a prepared spell is not used up, and is cast only as it was prepared", async () => {
    const game = manaGame();
    const slots = [slot("fireball", 6, ["maximize-spell"]), slot("shield", 3), slot("sleep", 4, ["heighten-spell"])];
    const wizard = game.add({
      levels: { wizard: 11 },
      abilities: { int: 16 },
      items: ["fireball", "shield", "sleep", "web", "maximize-spell", "silent-spell", "heighten-spell"],
      stored: { preparation: { wizard: { slots } } },
    });
    await game.cast(wizard, "fireball");
    expect(game.plan(wizard, "fireball")).toMatchObject({ cost: 64, boost: { maximize: true } });
    expect(game.plan(wizard, "fireball").action.time).toBeUndefined();
    expect(game.plan(wizard, "shield").cost).toBe(2);
    expect(game.plan(wizard, "sleep")).toMatchObject({ cost: 16, dc: 17 });
    expect(game.plan(wizard, "shield", SILENT).code).toBe("not-prepared-so");
    expect(game.plan(wizard, "web").code).toBe("not-prepared");
    expect(isSettled(game.get(wizard), "wizard")).toBe(true);
    game.rest(wizard);
    expect(isSettled(game.get(wizard), "wizard")).toBe(false);
  });

  test.each([
    ["cleric", "lg", ["cure-minor-wounds", "cure-light-wounds"]],
    ["cleric", "ne", ["inflict-minor-wounds", "inflict-light-wounds"]],
    ["druid", "n", ["summon-natures-ally-i"]],
  ])("a %s of alignment %s converts to %o", (slug, alignment, spells) => {
    const game = manaGame();
    const creature = game.get(game.add({ levels: { [slug]: 1 }, stored: { alignment } }));
    expect(usablesOf(creature, entry).flatMap((usable) => (usable.spell ? usable.slug : []))).toEqual(spells);
  });
});

describe("preparing", () => {
  function fill(recipe, slugs, choices) {
    const game = manaGame();
    const creature = game.get(game.add(recipe));
    const student = { ...studentOf(creature, creature.caster), ...choices };
    const { slots, refusals } = fillSlots(
      student,
      slugs.map((slug) => ({ spell: entry(slug) })),
    );
    return [...slots.map(({ spell, kind }) => `${spell} ${kind}`), ...refusals.map(({ code }) => code)].toSorted();
  }
  const cleric = { levels: { cleric: 1 }, items: ["fire-domain", "good-domain"], stored: { alignment: "ng" } };

  test("a domain's spell goes only in the domain slot, and there are only so many slots", () => {
    expect(fill(cleric, ["protection-from-evil", "burning-hands"])).toEqual([
      "burning-hands domain",
      "protection-from-evil open",
    ]);
    expect(fill(cleric, ["bless", "bane"])).toEqual(["bless open", "no-slot"]);
    expect(fill(cleric, ["protection-from-good", "magic-missile"])).toEqual(["off-list", "spell-forbidden"]);
  });

  test("a wizard prepares from the book, and a specialist outside the barred schools", () => {
    const wizard = { levels: { wizard: 1 }, items: ["magic-missile", "shield", "sleep"] };
    const evoker = { school: "evocation", barred: ["enchantment", "illusion"] };
    expect(fill(wizard, ["magic-missile", "shield", "sleep", "grease"], evoker)).toEqual([
      "magic-missile school",
      "not-in-book",
      "shield open",
      "spell-forbidden",
    ]);
    expect(schoolFault(evoker)).toBeUndefined();
    expect(schoolFault({ school: "divination", barred: ["illusion"] })).toBeUndefined();
    expect(schoolFault({ school: "evocation", barred: ["illusion", "divination"] }).code).toBe("bad-schools");
  });

  test("a list keeps an old one only if every slot is as it was", () => {
    const bless = slot("bless", 1);
    expect([keeps([slot("bane", 1), bless], [bless]), keeps([bless], [bless, bless])]).toEqual([true, false]);
  });
});

describe("the optional limits", () => {
  test("three metamagic casts a day", async () => {
    const game = manaGame({ metamagicLimit: true });
    const caster = sorcerer12(game);
    for (let i = 0; i < 3; i++) await game.cast(caster, "light", SILENT);
    expect([game.plan(caster, "light", SILENT).code, game.plan(caster, "light").ok]).toEqual(["metamagic-limit", true]);
    game.rest(caster);
    expect(metamagicLeft(game.get(caster))).toBe(3);
  });

  test("drained: fatigued, then exhausted, until a rest", async () => {
    const game = manaGame({ drained: true });
    const caster = sorcerer12(game);
    const tired = () => ["fatigued", "exhausted"].filter((condition) => game.get(caster).conditions.has(condition));
    await game.cast(caster, "light", SILENT);
    expect(tired()).toEqual(["fatigued"]);
    await game.cast(caster, "light", SILENT);
    expect(tired()).toContain("exhausted");
    game.rest(caster);
    expect(tired()).toEqual([]);
  });

  test("a slow refill is short by what metamagic added, for one day", async () => {
    const game = manaGame({ slowRefill: true });
    const caster = sorcerer12(game);
    await game.cast(caster, "fireball", MAXIMIZE);
    game.rest(caster);
    expect(left(game, caster)).toBe(FULL - (64 - 8));
    game.rest(caster);
    expect(left(game, caster)).toBe(FULL);
  });

  test("a low level takes twice its slots' worth, and the highest is not capped", async () => {
    const game = manaGame({ lowLevelCap: true });
    const caster = sorcerer12(game);
    const casts = (slug) => castsLeft(game.get(caster), game.plan(caster, slug).spend);
    expect([casts("light"), casts("disintegrate")]).toEqual([12, 8]);
    for (let i = 0; i < 12; i++) await game.cast(caster, "light");
    expect(game.plan(caster, "light").code).toBe("level-cap");
  });
});

describe("the refill", () => {
  test("is withheld by the GM, and can't be undone once its mana is spent", async () => {
    const game = manaGame();
    const caster = sorcerer12(game);
    await game.cast(caster, "fireball");
    game.recipes.get(caster).stored = { refillWithheld: true };
    game.rest(caster);
    expect(left(game, caster)).toBe(FULL - 8);
    game.write(caster, fullRefill(game.book(caster), "refill", game.head(caster)));
    expect(left(game, caster)).toBe(FULL);
    await game.cast(caster, "fireball");
    expect(game.undo({ actor: caster, id: "refill" }).code).toBe("mana-respent");
  });

  test("mana stays within the pool, and Undo returns exactly what a cast took, limits included", async () => {
    const metamagic = fc.subarray(["maximize-spell", "silent-spell"]);
    const step = fc.oneof(
      { weight: 8, arbitrary: fc.record({ slug: fc.constantFrom(...SPELLS), metamagic, undo: fc.boolean() }) },
      fc.constant({ rest: true }),
      fc.record({ set: fc.integer({ min: 0, max: FULL }) }),
      fc.record({ undoOld: fc.nat(30) }),
    );
    const on = fc.boolean();
    const limits = fc.record({ metamagicLimit: on, drained: on, slowRefill: on, lowLevelCap: on });
    const property = fc.asyncProperty(
      limits,
      fc.array(step, { maxLength: 30, size: "max" }),
      async (settings, steps) => {
        const game = manaGame(settings);
        const caster = sorcerer12(game);
        const done = [];
        const state = (creature = game.get(caster)) => ({
          mana: manaPools(creature)[0].value,
          metamagic: metamagicLeft(creature),
          conditions: [...creature.conditions],
          casts: [0, 1, 3, 6].map((level) => castsLeft(creature, { from: "sorcerer", amount: 2 ** level, level })),
        });
        for (const [i, { slug, undo, rest, set, undoOld, ...options }] of steps.entries()) {
          const before = state();
          if (rest) done.push(game.rest(caster));
          else if (undoOld !== undefined && done.length > 0) game.undo(done[undoOld % done.length]);
          else if (set !== undefined) {
            game.write(caster, setPools(game.book(caster), pools(game, caster), set, `set${i}`, game.head(caster)));
            expect(left(game, caster)).toBe(set);
          } else if (slug) {
            const { cost = 0, ok } = game.plan(caster, slug, options);
            const card = await game.cast(caster, slug, options);
            expect(left(game, caster)).toBe(before.mana - cost);
            if (ok && undo) game.undo(card);
            else if (ok) done.push(card);
            if (!ok || undo) expect(state()).toEqual(before);
          }
          expect(left(game, caster)).toBeGreaterThanOrEqual(0);
          expect(left(game, caster)).toBeLessThanOrEqual(FULL);
        }
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 20 });
  });
});
