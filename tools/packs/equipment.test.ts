import { expect, test } from "vitest";
import { readItem } from "./items.ts";
import { Faults, readSources } from "./source.ts";

const faults = new Faults();
const items = readSources("packs/equipment", faults).map((source) => readItem(source, faults));
const ofType = (type) => items.filter((item) => item.type === type).map(({ system }) => system);
const item = (slug) => items.find(({ system }) => system.slug === slug).system;

test("the SRD's 73 weapons, 12 armors and 6 shields are there", () => {
  expect(ofType("weapon").filter(({ proficiency }) => proficiency !== "natural")).toHaveLength(73);
  expect(ofType("armor")).toHaveLength(18);
});

test("every weapon that shoots has something to shoot", () => {
  const kinds = (type) => new Set(ofType(type).map(({ ammunition }) => ammunition));
  expect(kinds("gear")).toEqual(kinds("weapon"));
});

test("twenty arrows cost 1 gp and weigh 3 lb", () => {
  const { quantity, price, weight } = item("arrows");
  expect([quantity, quantity * price, quantity * weight]).toEqual([20, 1, 3]);
});

test.each([
  ["rapier", { damage: "1d6", threat: 18, multiplier: 2, properties: ["finesse"] }],
  ["longbow-composite", { base: "longbow", increment: 110, multiplier: 3, strength: "rated" }],
  ["hammer-gnome-hooked", { damage: "1d8", multiplier: 3, otherDamage: "1d6", otherMultiplier: 4 }],
  ["half-plate", { bonus: 7, maxDex: 0, checkPenalty: -7, spellFailure: 40 }],
  ["shield-heavy-steel", { bonus: 2, maxDex: null }],
  ["cloak-of-resistance-3", { price: 9000, modifiers: [{ stat: "save", value: 3, type: "resistance" }] }],
  ["bracers-of-armor-8", { price: 64_000, modifiers: [{ stat: "ac", value: 8, type: "armor", force: true }] }],
])("%s has the SRD's figures", (slug, figures) => {
  expect(item(slug)).toMatchObject(figures);
});
