import { expect, test } from "vitest";
import { formatDice, resolveDice } from "../dice/formula.ts";
import { resizeDice } from "./dice.ts";

test.each([
  ["1d3", "1", "1d2", "1d4"],
  ["1d4", "1d2", "1d3", "1d6"],
  ["1d6", "1d3", "1d4", "1d8"],
  ["1d8", "1d4", "1d6", "2d6"],
  ["1d10", "1d6", "1d8", "2d8"],
  ["1d12", "1d8", "1d10", "3d6"],
  ["2d4", "1d4", "1d6", "2d6"],
  ["2d6", "1d8", "1d10", "3d6"],
  ["2d8", "1d10", "2d6", "3d8"],
  ["2d10", "2d6", "2d8", "4d8"],
])("%s is %s when Tiny, %s when Small and %s when Large", (medium, ...expected) => {
  expect([-2, -1, 1].map((steps) => formatDice(resizeDice(resolveDice(medium), steps)))).toEqual(expected);
});
