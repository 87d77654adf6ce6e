import { expect, test } from "vitest";
import { entry } from "../../../test/support/entries.ts";
import { makeCreature, makeRunning } from "../testing.ts";
import { studentOf } from "./lists.ts";
import { masteryFault, masteryLimit } from "./mastery.ts";
import { fillSlots } from "./prepare.ts";

const BOOK = ["sleep", "shield", "web", "grease"];

const wizard = (feats, book = BOOK, more = {}) =>
  makeCreature({
    abilities: { int: 16 },
    settings: { rules: "mana" },
    items: [entry("wizard", { levels: 3 }), ...feats, ...book.map((slug) => entry(slug))],
    ...more,
  });

function prepares(creature, slug, withoutBook) {
  const student = { ...studentOf(creature, creature.casters[0]), withoutBook };
  return fillSlots(student, [{ spell: entry(slug) }]).refusals[0]?.code ?? "ok";
}

test("without the book a wizard prepares only mastered spells and read magic", () => {
  const creature = wizard([entry("spell-mastery", { mastered: ["sleep"] })]);
  expect(["sleep", "read-magic", "shield"].map((slug) => prepares(creature, slug, true))).toEqual([
    "ok",
    "ok",
    "not-mastered",
  ]);
  expect(prepares(creature, "shield", false)).toBe("ok");
});

test("a mastered spell outlasts the book", () => {
  const creature = wizard([entry("spell-mastery", { mastered: ["sleep"] })], []);
  expect([prepares(creature, "sleep"), prepares(creature, "shield")]).toEqual(["ok", "not-in-book"]);
});

test("each feat names as many known spells as the Intelligence modifier, which fox's cunning doesn't raise", () => {
  const [first, second] = [entry("spell-mastery", { mastered: ["sleep"] }), entry("spell-mastery")];
  const running = [makeRunning("foxs-cunning", [{ stat: "int", value: 4, type: "enhancement" }])];
  const creature = wizard([first, second], BOOK, { standing: { running } });
  expect(masteryLimit(creature, second)).toBe(3);
  const fault = (feat, slugs) => masteryFault(creature, feat, slugs)?.code;
  expect(fault(second, ["shield", "web", "grease"])).toBeUndefined();
  expect([fault(first, BOOK), fault(second, ["sleep"]), fault(second, ["fireball"])]).toEqual([
    "too-many-mastered",
    "already-mastered",
    "not-in-book",
  ]);
});
