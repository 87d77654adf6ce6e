import { expect, test } from "vitest";
import { entry } from "../../../test/support/entries.ts";
import { makeCreature } from "../testing.ts";

const POOLS = [4, 5, 6, 8, 9, 10, 11, 13, 14, 15, 16, 18, 19, 20, 21, 23, 24, 25, 26, 28];
const RATES = [1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 9];

const sorcerer = (levels, { items = [], ...recipe } = {}) =>
  makeCreature({ items: [entry("sorcerer", { levels }), ...items], ...recipe });

test("the pool and rate at each caster level", () => {
  const pools = POOLS.map((_, index) => sorcerer(index + 1).pool);
  expect(pools.map(({ max }) => max)).toEqual(POOLS);
  expect(pools.map(({ rate }) => rate)).toEqual(RATES);
});

test("past level 20 the pool keeps its pattern and the rate stays 9", () => {
  expect(sorcerer(24).pool).toMatchObject({ max: 33, rate: 9 });
});

test("each Token Pool feat adds what the world says", () => {
  const items = [entry("token-pool"), entry("token-pool")];
  expect([2, 1].map((poolFeat) => sorcerer(4, { items, settings: { poolFeat } }).pool.max)).toEqual([12, 10]);
});

test("Charisma, other classes and a bonus to caster level change neither", () => {
  const recipe = {
    abilities: { cha: 20 },
    items: [entry("fighter", { levels: 4 })],
    modifiers: [{ stat: "cl", value: 2 }],
  };
  expect(sorcerer(4, recipe).pool).toMatchObject({ max: 8, rate: 2 });
});

test("a negative level takes one token and leaves the rate", () => {
  expect(sorcerer(4, { standing: { wounds: { levels: 1 } } }).pool).toMatchObject({ max: 7, rate: 2 });
});

test("Free is what is neither Used nor Held, and never below 0", () => {
  expect([2, 7].map((used) => sorcerer(4, { standing: { used, held: 3 } }).pool.free)).toEqual([3, 0]);
});

test("there is no pool under Mana, or without a caster level", () => {
  expect(sorcerer(4, { stored: { rules: "mana" } }).pool).toMatchObject({ max: 0, free: 0, rate: 0 });
  expect(makeCreature({ items: [entry("fighter"), entry("token-pool")] }).pool.max).toBe(0);
});

test("a creature that casts as a class has that level's pool, and a rate for its highest spell", () => {
  const monster = (slug, castsAs, ...spells) =>
    makeCreature({ npc: {}, items: [entry(slug, { levels: 0, castsAs }), ...spells] });
  expect(monster("cleric", 7)).toMatchObject({ level: 1, caster: { ability: "wis" }, pool: { max: 11, rate: 4 } });
  expect(monster("sorcerer", 3, entry("fireball")).pool).toMatchObject({ max: 6, rate: 3 });
});
