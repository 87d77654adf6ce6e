import { expect, test } from "vitest";
import { entry } from "../../../test/support/entries.ts";
import { consumableOf } from "./consumable.ts";

// The prices are those in the SRD's tables of potions, scrolls and wands.
test.each([
  ["potion", "cure-light-wounds", undefined, 50],
  ["potion", "barkskin", 6, 600],
  ["potion", "restoration-lesser", undefined, 300],
  ["potion", "haste", undefined, 750],
  ["potion", "nondetection", undefined, 800],
  ["scroll", "light", undefined, 12.5],
  ["scroll", "glibness", undefined, 525],
  ["scroll", "raise-dead", undefined, 6125],
  ["scroll", "wish", undefined, 28_825],
  ["wand", "detect-magic", undefined, 375],
  ["wand", "magic-missile", 9, 6750],
  ["wand", "stoneskin", undefined, 33_500],
] as const)("a %s of %s at caster level %s costs %d gp", (kind, slug, casterLevel, price) => {
  expect(consumableOf(entry(slug), kind, casterLevel)).toMatchObject({ price });
});

test.each([
  ["potion", "stoneskin", undefined, "too-high-to-store"],
  ["wand", "teleport", undefined, "too-high-to-store"],
  ["potion", "shield", undefined, "not-a-potion"],
  ["potion", "fireball", undefined, "not-a-potion"],
  ["potion", "identify", undefined, "not-a-potion"],
  ["scroll", "fireball", 4, "bad-caster-level"],
  ["scroll", "fireball", 5.5, "bad-caster-level"],
] as const)("a %s of %s at caster level %s is refused as %s", (kind, slug, casterLevel, code) => {
  expect(consumableOf(entry(slug), kind, casterLevel)).toMatchObject({ code });
});
