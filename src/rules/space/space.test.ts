import { describe, expect, test } from "vitest";
import { feetInto, placeArea } from "./area.ts";
import { bodyOn, feetApart, footprint } from "./distance.ts";
import { feetPerSpace } from "./units.ts";

/** Every second diagonal counts double. */
function measure(from, to) {
  const [long, middle] = ["x", "y", "z"].map((axis) => Math.abs(to[axis] - from[axis])).toSorted((a, b) => b - a);
  return 5 * (long + Math.floor(middle / 2));
}

/** A creature whose north-west space is at x, y. */
const at = (x, y, size = 1, z = 0) =>
  bodyOn(footprint({ x: x + (size - 1) / 2, y: y + (size - 1) / 2 }, size, size), z, size);

function covered(area, caster, aim) {
  const placed = placeArea(area, caster, aim);
  const range = Array.from({ length: 21 }, (_, i) => i - 10);
  const spaces = range.flatMap((x) => range.map((y) => [x, y]));
  return spaces.filter(([x, y]) => feetInto(area, placed, at(x, y), measure) !== undefined).map(String);
}

describe("distance", () => {
  test.each([
    ["neighbours", at(0, 0), at(1, 0), 5],
    ["three diagonals", at(0, 0), at(3, 3), 20],
    ["to the near side of a Large creature", at(0, 0), at(-9, 0, 2), 40],
    ["between two Huge creatures that touch", at(0, 0, 3), at(3, 2, 3), 5],
    ["straight up", at(0, 0), at(0, 0, 1, 8), 40],
    ["from the top of a Huge creature", at(0, 0, 3), at(1, 1, 1, 8), 30],
    ["in one space", at(0, 0), at(0, 0), 0],
  ])("%s", (_, a, b, feet) => {
    expect([feetApart(a, b, measure), feetApart(b, a, measure)]).toEqual([feet, feet]);
  });

  test.each([
    [5, "ft", 5],
    [10, "Ft.", 10],
    [1.5, "m", 5],
    [3, " metres ", 10],
    [2, "yd", 6],
    [1, "squares", 5],
    [1, "", 5],
  ])("a space of %d %s is %d feet", (distance, units, feet) => {
    expect(feetPerSpace(distance, units)).toBeCloseTo(feet);
  });
});

describe("areas", () => {
  const cone = { shape: "cone", feet: 15, centred: false };
  const line = { shape: "line", feet: 20, centred: false };
  const burst = { shape: "burst", feet: 5, centred: false };

  test("a 15-foot cone along a row covers 1, 3 and 3 squares", () => {
    expect(covered(cone, at(0, 0), at(5, 0))).toEqual(["1,0", "2,-1", "2,0", "2,1", "3,-1", "3,0", "3,1"]);
  });

  test("a 15-foot cone from a corner covers 3, 2 and 1 squares", () => {
    expect(covered(cone, at(0, 0), at(2, 2))).toEqual(["1,1", "1,2", "1,3", "2,1", "2,2", "3,1"]);
  });

  test("a Large caster's cone starts at its edge", () => {
    expect(covered(cone, at(-1, 0, 2), at(5, 0))).toEqual(covered(cone, at(0, 0), at(5, 0)));
  });

  test("a line goes on past its aim, and skips the corners that it grazes", () => {
    expect(covered(line, at(0, 0), at(0, -1))).toEqual(["0,-4", "0,-3", "0,-2", "0,-1", "0,0"]);
    expect(covered(line, at(0, 0), at(1, 1))).toEqual(["0,0", "1,1", "2,2", "3,3"]);
  });

  test("a line aimed at a flier passes over those on the ground", () => {
    const placed = placeArea(line, at(0, 0), at(3, 0, 1, 3));
    expect(feetInto(line, placed, at(3, 0, 1, 3), measure)).toBe(20);
    expect(feetInto(line, placed, at(2, 0), measure)).toBeUndefined();
  });

  test("a burst is no larger for being aimed at a large creature", () => {
    expect(covered(burst, at(-8, 0), at(2, 2, 2))).toHaveLength(9);
  });

  test("a burst around its caster is measured from the caster's whole space", () => {
    expect(covered({ ...burst, centred: true }, at(0, 0, 2))).toHaveLength(16);
  });

  test.each([cone, line, burst])("an unaimed $shape is nowhere", (area) => {
    expect(placeArea(area, at(0, 0), undefined)).toBeUndefined();
  });
});
