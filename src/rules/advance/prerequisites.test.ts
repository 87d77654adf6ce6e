import { expect, test } from "vitest";
import { entry } from "../../../test/support/entries.ts";
import { makeCreature } from "../testing.ts";
import { missingPrerequisites } from "./prerequisites.ts";

const qualifies = (slug, recipe) => missingPrerequisites(makeCreature(recipe), entry(slug)).length === 0;

test("Augment Summoning needs Spell Focus in conjuration, and no other school", () => {
  const withFocus = (choice) => qualifies("augment-summoning", { items: [entry("spell-focus", { choice })] });
  expect([withFocus("conjuration"), withFocus("evocation")]).toEqual([true, false]);
});

test("Hover needs a fly speed", () => {
  const withSpeed = (stat) => qualifies("hover", { npc: {}, modifiers: [{ stat, value: 40 }] });
  expect([withSpeed("speed.fly"), withSpeed("speed.swim")]).toEqual([true, false]);
});
