import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { entry } from "../../../test/support/entries.ts";
import { makeCreature, makeItem, makeRunning } from "../testing.ts";
import { BONUS_TYPES } from "../vocabulary/terms.ts";
import { checkTotal } from "./checks.ts";

const under = (...running) => makeCreature({ standing: { running } });

describe("stacking", () => {
  test("two castings of bull's strength give +4, and the second carries on alone", () => {
    const [first, second] = [0, 1].map(() =>
      makeRunning("bulls-strength", [{ stat: "str", value: 4, type: "enhancement" }]),
    );
    const { str } = under(first, second).abilities;
    expect(str).toMatchObject({ total: 14, lasting: 10 });
    expect(str.parts.filter((part) => part.entry).map((part) => part.state)).toEqual(["counted", "beaten"]);
    expect(under(second).abilities.str.total).toBe(14);
  });

  test("two copies of an item count once, and a feat taken twice counts twice", () => {
    const total = (type, fields) => {
      const items = [0, 1].map(() => makeItem(type, { slug: "edge", modifiers: [{ stat: "attack" }], ...fields }));
      return makeCreature({ items }).stat("attack").total;
    };
    expect([total("gear", { equipped: true }), total("feat"), total("gear")]).toEqual([1, 2, 0]);
  });

  test("a bonus on all saves and one on a single save compete", () => {
    const modifiers = [{ stat: "will", value: 3, type: "resistance" }];
    const { saves } = makeCreature({ items: [entry("cloak-of-resistance-2")], modifiers });
    expect([saves.fort.total, saves.will.total]).toEqual([2, 3]);
  });

  test("only the best resistance counts", () => {
    const creature = makeCreature({ modifiers: [5, 10].map((value) => ({ stat: "resist.fire", value })) });
    expect([creature.stat("resist.fire").total, creature.subjects("resist")]).toEqual([10, ["fire"]]);
  });

  test("a buff counts only while it is switched on", () => {
    const items = [makeItem("buff", { slug: "song", modifiers: [{ stat: "attack", value: 2 }] })];
    expect([0, 1].map((song) => makeCreature({ items, toggles: { song } }).stat("attack").total)).toEqual([0, 2]);
  });

  const effects = fc.array(
    fc.record({
      slug: fc.constantFrom("a", "b", "c"),
      modifiers: fc.array(
        fc.record({
          stat: fc.constant("attack"),
          value: fc.integer({ min: -5, max: 5 }),
          type: fc.oneof(fc.constantFrom("untyped", "dodge", "morale"), fc.constantFrom(...BONUS_TYPES)),
        }),
        { maxLength: 4 },
      ),
    }),
    { maxLength: 8 },
  );
  const attack = (list) => under(...list.map(({ slug, modifiers }) => makeRunning(slug, modifiers))).stat("attack");
  const holds = (check) => fc.assert(fc.property(effects, check), { seed: 35, numRuns: 300 });
  const add = (values) => values.reduce((a, b) => a + b, 0);

  test("any effects come to the best of each type, plus what stacks from each spell, less each spell's penalties", () => {
    holds((list) => {
      const all = list.flatMap(({ modifiers }) => modifiers);
      const perSpell = (worth) =>
        add(
          ["a", "b", "c"].map((name) =>
            Math.max(0, ...list.filter(({ slug }) => slug === name).map(({ modifiers }) => add(modifiers.map(worth)))),
          ),
        );
      const bonuses = BONUS_TYPES.map((kind) => {
        const worth = ({ type, value }) => (type === kind ? Math.max(0, value) : 0);
        const stacks = ["untyped", "dodge", "circumstance", "racial", "synergy", "natural-increase"].includes(kind);
        return stacks ? perSpell(worth) : Math.max(0, ...all.map(worth));
      });
      expect(attack(list).total).toBe(add(bonuses) - perSpell(({ value }) => Math.max(0, -value)));
    });
  });

  test("order and repeats change nothing, and the counted parts add up to the total", () => {
    holds((list) => {
      const { total, parts } = attack(list);
      expect(attack([...list.toReversed(), ...list]).total).toBe(total);
      expect(add(parts.filter(({ state }) => state === "counted").map(({ value }) => value))).toBe(total);
    });
  });
});

describe("conditional modifiers", () => {
  const dwarf = makeCreature({ items: [entry("dwarf")], abilities: { con: 8 } });

  test("apply themselves where the effect is known", () => {
    const against = (trait) => checkTotal(dwarf, "fort", { tags: [`effect:${trait}`] }).total;
    expect([against("poison"), against("fire")]).toEqual([2, 0]);
  });

  test("are tick boxes where it is not", () => {
    const { total, parts } = dwarf.saves.fort;
    const box = parts.find(({ when }) => when?.includes("effect:poison"));
    expect([total, box.state]).toEqual([0, "optional"]);
    expect(checkTotal(dwarf, "fort", { ticked: [box.id] }).total).toBe(2);
  });

  test("a creature is its own ally, and not its own foe", () => {
    const fits = (tag) => dwarf.fits([tag], { side: "self" });
    expect([fits("vs:ally"), fits("vs:foe"), dwarf.fits(["vs:ally"])]).toEqual([true, false, undefined]);
  });
});
