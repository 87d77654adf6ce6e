import * as v from "valibot";
import { expect, test } from "vitest";
import { formatState, upgraded } from "./migrate.ts";

const steps = {
  1: (system) => {
    system.story ??= system.tale.trim();
    delete system.tale;
  },
  2: (system, type) => void (system.kind ??= type),
};
const schema = v.strictObject({ format: v.number(), story: v.string(), kind: v.string() });

test("each step runs in turn, in place, and running them again changes nothing", () => {
  const old = { format: 1, tale: " Born in a barn " };
  const once = upgraded(old, "npc", steps, 3);
  expect(once).toBe(old);
  expect(once).toEqual({ format: 1, story: "Born in a barn", kind: "npc" });
  expect([upgraded({ ...once }, "npc", steps, 3), formatState(once, schema, 3)]).toEqual([once, "stale"]);
});

test.each([
  [{ format: 1, tale: 7 }, "unreadable"],
  [{ format: 4, tale: "x" }, "newer"],
  [{ format: 3, story: "x" }, "current"],
])("%j is left as it is: %s", (system, state) => {
  expect(upgraded({ ...system }, "npc", steps, 3)).toEqual(system);
  expect(formatState(system, schema, 3)).toBe(state);
});

test("a partial update gains no defaults", () => {
  expect(upgraded({ story: "x" }, "npc", steps, 3)).toEqual({ story: "x" });
});
