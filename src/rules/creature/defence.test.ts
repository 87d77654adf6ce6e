import { describe, expect, test } from "vitest";
import { entry } from "../../../test/support/entries.ts";
import { makeCreature, makeRunning } from "../testing.ts";
import { armorClass, missChance, spellFailure } from "./defence.ts";

const spell = (slug) =>
  makeRunning(slug, entry(slug).system.actions[0].effects.find(({ modifiers }) => modifiers).modifiers);
const nimble = (recipe) => makeCreature({ abilities: { dex: 14 }, ...recipe });
const [melee, ranged] = [{ tags: ["melee"] }, { tags: ["ranged"] }];
const against = (creature, situation, kind = "normal") => armorClass(creature, kind, situation).total;

describe("Armor Class", () => {
  test("a chain shirt and mage armor don't stack, and only the force stops an incorporeal touch", () => {
    const hero = nimble({ items: [entry("chain-shirt")], standing: { running: [spell("mage-armor")] } });
    expect(hero.ac).toEqual({ total: 16, touch: 12, flatFooted: 14 });
    expect(against(hero, melee, "incorporeal-touch")).toBe(16);
    expect(against(nimble({ items: [entry("chain-shirt")] }), melee, "incorporeal-touch")).toBe(12);
  });

  test("haste and Dodge stack against the marked foe, and are lost when flat-footed", () => {
    const other = makeCreature();
    const hero = nimble({
      items: [entry("dodge")],
      toggles: { dodge: other.uuid },
      standing: { running: [spell("haste")] },
    });
    const attack = { ...melee, other };
    expect([
      against(hero, attack),
      against(hero, attack, "touch"),
      against(hero, { ...attack, flatFooted: true }),
    ]).toEqual([14, 14, 10]);
    expect(against(hero, { ...melee, other: makeCreature() })).toBe(13);
  });

  test("armor limits Dexterity, and mithral less so", () => {
    const clad = (fields) => makeCreature({ abilities: { str: 16, dex: 18 }, items: [entry("full-plate", fields)] });
    expect([clad().ac.total, clad({ material: "mithral", enhancement: 1 }).ac.total]).toEqual([19, 22]);
    expect(clad({ material: "adamantine" }).stat("dr.none").total).toBe(3);
  });

  test("uncanny dodge keeps Dexterity when surprised or struck unseen", () => {
    const other = makeCreature({ conditions: ["invisible"] });
    const rogue = (levels, surprised) => nimble({ items: [entry("rogue", { levels })], surprised });
    expect([3, 4].map((levels) => rogue(levels, true).ac.total)).toEqual([10, 12]);
    expect([3, 4].map((levels) => against(rogue(levels), { ...melee, other }))).toEqual([10, 12]);
  });

  test.each([
    [{ conditions: ["prone"] }, 8, 16],
    [{ conditions: ["asleep"] }, 1, 5],
    [{ conditions: ["stunned"] }, 8, 8],
    [{ conditions: ["entangled"] }, 10, 10],
    [{ toggles: { cover: 1 } }, 16, 16],
    [{ toggles: { cover: 1, "improved-cover": 1 } }, 20, 20],
    [{ toggles: { "fighting-defensively": 1, charging: 1 } }, 12, 12],
    [{ npc: { size: "large" } }, 11, 11],
  ])("Dex 14 and %j is %i in melee and %i at range", (recipe, ...expected) => {
    expect([melee, ranged].map((attack) => against(nimble(recipe), attack))).toEqual(expected);
  });
});

test("concealment gives the best miss chance, unless the attacker can see through it", () => {
  const [blurred, unseen] = [
    makeCreature({ toggles: { concealment: 1 } }),
    makeCreature({ conditions: ["invisible"] }),
  ];
  const chances = (recipe) => [blurred, unseen].map((defender) => missChance(makeCreature(recipe), defender, ranged));
  expect(chances({})).toEqual([20, 50]);
  expect(chances({ conditions: ["blinded"] })).toEqual([50, 50]);
  expect(chances({ modifiers: [{ stat: "seeInvisible" }] })).toEqual([20, 0]);
  expect(chances({ modifiers: [{ stat: "ignoreCover" }] })).toEqual([0, 50]);
});

test("spell failure adds up over armor and shield", () => {
  const failure = (...items) => spellFailure(makeCreature({ items }));
  expect(failure(entry("chain-shirt"))).toBe(20);
  expect(failure(entry("chain-shirt", { material: "mithral" }), entry("shield-heavy-steel"))).toBe(25);
  expect(failure(entry("chain-shirt"), entry("bard"))).toBe(0);
});
