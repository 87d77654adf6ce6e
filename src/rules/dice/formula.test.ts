import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate, formatDice, formulaFault, parseWholeNumber, resolveDice } from "./formula.ts";

test.each([
  ["2D6 + 1", "2d6 + 1"],
  ["1d8−2", "1d8 - 2"],
  ["d20", "1d20"],
  ["２ｄ６\u00a0+\u00a01", "2d6 + 1"],
  ["2d4 × 10", "2d4 * 10"],
  ["2d4x10", "2d4 * 10"],
  ["+3", "3"],
  ["d%", "1d100"],
  ["min(@cl, 10)d6", "7d6"],
  ["(@cl / 2)d8 + max(1, @cl - 9)", "3d8 + 1"],
  ["-(1d6 + 2)", "-1d6 - 2"],
])("%s is %s", (typed, meant) => {
  expect(formatDice(resolveDice(typed, { cl: 7 }))).toBe(meant);
});

test.each([
  ["2d", "syntax"],
  ["1.5", "syntax"],
  ["2d6 3", "syntax"],
  ["", "syntax"],
  ["alert(1)", "syntax"],
  ["@luck", "variable"],
  ["1d6 / 2", "dice"],
  ["501d6", "limit"],
  ["1d1001", "limit"],
  ["1+".repeat(200), "limit"],
])("%s is refused: %s", (typed, fault) => {
  expect(formulaFault(typed)).toBe(fault);
});

test("division rounds down at each step", () => {
  expect(evaluate("25 + 5 * (@cl / 2)", { cl: 5 })).toBe(35);
});

test("whole numbers as people type them", () => {
  expect(["+3", "−2", " 1,500 ", "– 4", "3x", "1.5", ""].map(parseWholeNumber)).toEqual([
    3,
    -2,
    1500,
    -4,
    undefined,
    undefined,
    undefined,
  ]);
});

test("any text is a formula that reads back the same, or a named fault", () => {
  const word = fc.constantFrom(..."0 1 7 20 d D + - * / ( ) , min max @cl x".split(" "));
  const check = (words) => {
    const text = words.join("");
    const fault = formulaFault(text);
    if (fault) expect(["syntax", "variable", "limit", "dice"]).toContain(fault);
    else expect(evaluate(formatDice(resolveDice(text, { cl: 20 })))).toBe(evaluate(text, { cl: 20 }) + 0);
  };
  fc.assert(fc.property(fc.array(word, { maxLength: 9 }), check), { seed: 35, numRuns: 3000 });
});
