import { expect, test } from "vitest";
import { entry } from "../../../test/support/entries.ts";
import { makeCreature, makeItem } from "../testing.ts";
import { isAlreadyProficient, missingPrerequisites } from "./prerequisites.ts";

const qualifies = (slug, recipe) => missingPrerequisites(makeCreature(recipe), entry(slug)).length === 0;

test("Augment Summoning needs Spell Focus in conjuration, and no other school", () => {
  const withFocus = (choice) => qualifies("augment-summoning", { items: [entry("spell-focus", { choice })] });
  expect([withFocus("conjuration"), withFocus("evocation")]).toEqual([true, false]);
});

test("Hover needs a fly speed", () => {
  const withSpeed = (stat) => qualifies("hover", { npc: {}, modifiers: [{ stat, value: 40 }] });
  expect([withSpeed("speed.fly"), withSpeed("speed.swim")]).toEqual([true, false]);
});

const monster = (slug, ...items) => qualifies(slug, { npc: { hitDice: { count: 8 } }, abilities: { con: 13 }, items });
const natural = (count) => makeItem("weapon", { proficiency: "natural", count });
const special = (fields) => makeItem("feat", { kind: "special", ...fields });

test("Improved Natural Armor needs a hide of one's own, not an amulet", () => {
  const hide = special({ modifiers: [{ stat: "ac", value: 1, type: "natural" }] });
  expect([hide, entry("amulet-of-natural-armor-1")].map((item) => monster("improved-natural-armor", item))).toEqual([
    true,
    false,
  ]);
});

test("Multiattack needs three natural attacks, and Improved Natural Attack one", () => {
  expect([monster("multiattack", natural(2), natural(1)), monster("multiattack", natural(2), entry("dagger"))]).toEqual(
    [true, false],
  );
  expect([natural(1), entry("dagger")].map((item) => monster("improved-natural-attack", item))).toEqual([true, false]);
});

test("Ability Focus needs a special attack, and a special quality is none", () => {
  const [breath, scent] = [
    special({ actions: [{ intent: "harm" }] }),
    special({ modifiers: [{ stat: "sense.scent" }] }),
  ];
  expect([breath, scent].map((item) => monster("ability-focus", item))).toEqual([true, false]);
});

test.each([
  ["empower-spell-like-ability", 6],
  ["quicken-spell-like-ability", 10],
])("%s needs one of caster level %i", (slug, least) => {
  const at = (casterLevel) => monster(slug, special({ grants: [{ spell: "fireball", casterLevel }] }));
  expect([at(least), at(least - 1), monster(slug, entry("sorcerer", { levels: 12 }), entry("fireball"))]).toEqual([
    true,
    false,
    false,
  ]);
});

test.each([
  ["fighter", "armor-proficiency-heavy", "", true],
  ["rogue", "armor-proficiency-light", "", true],
  ["rogue", "armor-proficiency-medium", "", false],
  ["rogue", "martial-weapon-proficiency", "rapier", true],
  ["rogue", "martial-weapon-proficiency", "longsword", false],
  ["fighter", "toughness", "", false],
])("a %s already has all that %s %s gives: %s", (slug, feat, choice, has) => {
  const creature = makeCreature({ items: [entry(slug, { levels: 1 })] });
  expect(isAlreadyProficient(creature, entry(feat, { choice }), [entry("rapier"), entry("longsword")])).toBe(has);
});
