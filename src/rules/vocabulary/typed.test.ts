import * as v from "valibot";
import { expect, test } from "vitest";
import { decimal, formula, integer, slug, text, whole } from "./basics.ts";
import { readTyped } from "./typed.ts";

const score = v.optional(v.nullable(integer(0, 99)), 10);

test.each([
  ["+3", whole(), 3],
  [" −2 ", integer(), -2],
  ["1,500", whole(), 1500],
  ["2D6 + 1", formula, "2d6 + 1"],
  ["+3", formula, 3],
  ["1,5", decimal, 1.5],
  ["0,125", decimal, 0.125],
  ["1,500", decimal, 1500],
  ["1,500.25", decimal, 1500.25],
  [".5", decimal, 0.5],
  ["1/4", decimal, 0.25],
  ["1½", decimal, 1.5],
  ["Bull’s Strength", slug, "bulls-strength"],
  ["—", score, null],
  ["", score, null],
  ["", text, ""],
  ["", v.optional(formula), undefined],
])("%j is understood", (typed, schema, value) => {
  expect(readTyped(schema, typed)).toEqual({ ok: true, value });
});

test.each([
  ["abc", whole(), "whole"],
  ["1.5", whole(), "whole"],
  ["", whole(), "blank"],
  ["-1", whole(), "low"],
  ["100", score, "high"],
  ["1/0", decimal, "number"],
  ["2d", formula, "formula.syntax"],
  ["@luck", formula, "formula.variable"],
  ["9999d6", formula, "formula.limit"],
  ["!!", slug, "slug"],
])("%j is refused", (typed, schema, fault) => {
  expect(readTyped(schema, typed)).toMatchObject({ ok: false, fault });
});
