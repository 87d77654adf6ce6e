import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { entry, slugsIn } from "../../../test/support/entries.ts";
import { EDITS } from "./edits.ts";
import { rootSpot, spotIn } from "./spot.ts";

const lang = JSON.parse(readFileSync("lang/en.json", "utf8"));
const line = (key) => key.split(".").reduce((group, step) => group?.[step], lang);
const format = (key, data) => line(key).replace(/{(\w+)}/g, (_, name) => data[name]);
vi.stubGlobal("game", { i18n: { has: (key) => typeof line(key) === "string", localize: line, format } });

const spells = slugsIn("spells").filter((slug) => /^(heal|haste|bulls-strength)/.test(slug));
const names = new Map(spells.map((slug) => [slug, entry(slug)]));

function typed(does, slug, field, given, changes) {
  const { type, system } = entry(slug, changes);
  const outcome = EDITS[does](spotIn(rootSpot(type, system), field), { given, index: 0, names });
  return outcome.fault ?? outcome.value;
}

test.each([
  ["price", "2,315 GP", 2315],
  ["price", "5 sp", "number"],
  ["weight", "1½ lbs.", 1.5],
  ["threat", "18–20", 18],
  ["threat", "18-19", "whole"],
  ["multiplier", "x3", 3],
  ["multiplier", "×4", 4],
  ["increment", "30\u00a0ft.", 30],
])("a %s of %s is read with its own unit, and with no other", (field, given, value) => {
  expect(typed("value", "longsword", field, given)).toBe(value);
});

test.each([
  ["Bull’s Strength, haste", ["bulls-strength", "haste"]],
  ["Heal, Mass; haste,", ["heal-mass", "haste"]],
  ["Heal, Mount", ["heal", "mount"]],
  ["heal, mass heal", ["heal", "heal-mass"]],
])("a list typed as %s adds each entry", (given, slugs) => {
  expect(typed("include", "longsword", "makerSpells", given)).toEqual(slugs);
});

test("a list takes nothing twice", () => {
  const add = (given) => typed("include", "longsword", "makerSpells", given, { makerSpells: ["haste"] });
  expect([add("Haste"), add("haste, heal, Heal")]).toEqual(["taken", ["haste", "heal"]]);
});
