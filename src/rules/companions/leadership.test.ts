import { expect, test } from "vitest";
import { entry } from "../../../test/support/entries.ts";
import { makeCreature } from "../testing.ts";
import { followingOf } from "./leadership.ts";

const leader = (levels, cha, more = [], modifiers = []) =>
  followingOf(
    makeCreature({
      abilities: { cha },
      modifiers,
      items: [entry("sorcerer", { levels }), entry("leadership"), ...more],
    }),
  );

test.each([
  [6, 1, 1, 0, []],
  [6, 8, 5, 3, []],
  [9, 10, 9, 6, []],
  [10, 10, 10, 7, [5]],
  [12, 12, 13, 9, [10, 1]],
  [16, 16, 19, 13, [40, 4, 2, 1, 1]],
  [20, 30, 30, 17, [135, 13, 7, 4, 2, 2]],
])("level %i with Charisma %i has a score of %i", (level, cha, score, cohort, followers) => {
  expect(leader(level, cha)).toEqual({ score, cohort, followers });
});

test("a cohort is at least two levels behind", () => {
  expect(leader(6, 18)).toEqual({ score: 10, cohort: 4, followers: [5] });
});

test("a familiar puts off only a cohort, a stronghold draws only followers, and renown both", () => {
  expect(leader(12, 10, [entry("cat-familiar")])).toEqual({ score: 12, cohort: 7, followers: [8] });
  const modifier = (when) => [{ stat: "leadership", value: 2, when }];
  expect(leader(12, 10, [], modifier(["vs:follower"]))).toEqual({ score: 12, cohort: 8, followers: [15, 1] });
  expect(leader(12, 10, [], modifier())).toEqual({ score: 14, cohort: 10, followers: [15, 1] });
});
