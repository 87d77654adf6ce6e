import { readFileSync } from "node:fs";
import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { VARIABLES } from "../../rules/dice/formula.ts";
import { ITEM_SCHEMAS } from "../../rules/vocabulary/items.ts";
import { FLAG_STATS, NUMBER_STATS, STAT_FAMILIES } from "../../rules/vocabulary/stats.ts";
import { OWN_TAGS, ROLL_TAGS } from "../../rules/vocabulary/tags.ts";
import { subjectsOf } from "./choices.ts";
import { statHeadText, tagText } from "./phrases.ts";
import { rootSpot, spotIn, spotsIn } from "./spot.ts";
import { starterFor } from "./starters.ts";
import { fieldLabel, termLabel, wordLabel } from "./words.ts";

const keysOf = (value, path) =>
  typeof value === "string"
    ? [path.join(".")]
    : Object.keys(value).flatMap((key) => keysOf(value[key], [...path, key]));
const keys = new Set(keysOf(JSON.parse(readFileSync("lang/en.json", "utf8")), []));

// A label is then its own key, and one that fell back to English is not.
vi.stubGlobal("game", { i18n: { has: (key) => keys.has(key), localize: (key) => key } });
const untranslated = (labels) => [...new Set(labels)].filter((label) => !keys.has(label));

function labelsUnder(spot) {
  const { shape } = spot;
  if (shape.is === "word") return shape.words.map((word) => wordLabel(spot, word));
  if (shape.is === "list" || shape.is === "map") return labelsUnder(spotIn(spot, "0"));
  const kinds = shape.is === "variant" ? Object.keys(shape.options) : [];
  const fields = kinds.length > 0 ? kinds.flatMap((kind) => spotsIn({ ...spot, value: { kind } })) : spotsIn(spot);
  return [
    ...kinds.map((kind) => `TOKENPOOL.Item.Effect.${kind}`),
    ...fields.filter(({ name }) => name !== "format").flatMap((field) => [fieldLabel(field), ...labelsUnder(field)]),
  ];
}

test("every field and word of every type of item has a label", () => {
  const labels = Object.keys(ITEM_SCHEMAS).flatMap((type) => labelsUnder(rootSpot(type, {})));
  expect(untranslated(labels)).toEqual([]);
});

test("every stat, tag and variable has a label", () => {
  const labels = [
    ...[...NUMBER_STATS, ...FLAG_STATS].map(statHeadText),
    ...STAT_FAMILIES.flatMap((family) => [`TOKENPOOL.Item.Family.${family}`, `TOKENPOOL.Item.Say.Stat.${family}`]),
    ...STAT_FAMILIES.flatMap((family) => subjectsOf(family, new Map())).map(termLabel),
    ...[...ROLL_TAGS, ...OWN_TAGS].map((tag) => tagText(tag, new Map())),
    ...VARIABLES.map((name) => `TOKENPOOL.Item.Variable.${name}`),
  ];
  expect(untranslated(labels)).toEqual([]);
});

function invalidStarters(spot) {
  const { shape, path } = spot;
  const kinds = shape.is === "variant" ? Object.keys(shape.options) : [];
  const fields = kinds.length > 0 ? kinds.flatMap((kind) => spotsIn({ ...spot, value: { kind } })) : spotsIn(spot);
  const inner = shape.is === "list" ? [spotIn(spot, "0")] : fields;
  const invalid = shape.is === "group" && path.length > 0 && !v.is(shape.schema, starterFor(spot));
  return [...(invalid ? [path.join(".")] : []), ...inner.flatMap(invalidStarters)];
}

test("whatever is added to an item starts out valid", () => {
  expect(Object.keys(ITEM_SCHEMAS).flatMap((type) => invalidStarters(rootSpot(type, {})))).toEqual([]);
});
