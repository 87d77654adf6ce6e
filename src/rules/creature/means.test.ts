import fc from "fast-check";
import { expect, test } from "vitest";
import { payment, refunded, withCopper, worthOf } from "./means.ts";

const purse = ([pp, gp, sp, cp]) => ({ pp, gp, sp, cp });

test.each([
  ["gold pays first", [2, 30, 50, 7], -2500, [2, 5, 50, 7]],
  ["platinum is broken when the gold runs out", [2, 1, 0, 0], -205, [1, 8, 9, 5]],
  ["small coin pays last", [0, 1, 12, 90], -300, [0, 0, 0, 10]],
  ["half a gold piece leaves the other coins as they were", [0, 13, 50, 0], -1250, [0, 0, 55, 0]],
  ["a gain comes in the fewest coins short of platinum", [0, 0, 50, 0], 1255, [0, 12, 55, 5]],
])("%s", (_, before, copper, after) => {
  expect(withCopper(purse(before), copper)).toEqual(purse(after));
});

test("a purse changes by exactly the sum, and never falls below nothing", () => {
  const coins = fc.array(fc.nat(300), { minLength: 4, maxLength: 4 }).map(purse);
  const check = (money, copper) => {
    const after = withCopper(money, copper);
    expect(worthOf(after)).toBe(Math.max(0, worthOf(money) + copper));
    expect(Object.values(after).every((count) => Number.isInteger(count) && count >= 0)).toBe(true);
  };
  fc.assert(fc.property(coins, fc.integer({ min: -400_000, max: 50_000 }), check), { seed: 35 });
});

test("a refund gives back the very coins or, once the change is spent, their worth", () => {
  const before = purse([3, 0, 0, 0]);
  const { coins } = payment({ stored: { money: before } }, { gp: 12.5, xp: 0 });
  expect(refunded(withCopper(before, -1250), 12.5, coins)).toEqual(before);
  expect(refunded(purse([1, 0, 0, 0]), 12.5, coins)).toEqual(purse([1, 12, 5, 0]));
});
