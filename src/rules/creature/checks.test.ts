import { describe, expect, test } from "vitest";
import { entry } from "../../../test/support/entries.ts";
import { makeCreature, makeItem } from "../testing.ts";
import { checkTotal, isCheckKey } from "./checks.ts";
import { load, speeds } from "./movement.ts";
import { skillList } from "./skills.ts";

const skill = (creature, name) => skillList(creature).find(({ key }) => key === name);
const points = (payer, spent) => ({
  skills: Object.fromEntries(Object.entries(spent).map(([key, count]) => [key, { points: { [payer]: count } }])),
});

describe("checks", () => {
  test("4 points of a fighter's buy 2 ranks in Tumble", () => {
    const hero = makeCreature({
      abilities: { dex: 16 },
      items: [entry("fighter")],
      stored: points("fighter", { tumble: 4 }),
    });
    expect(skill(hero, "tumble")).toMatchObject({ ranks: 2, maxRanks: 2, total: 5, classSkill: false, usable: true });
    expect(skill(hero, "open-lock").usable).toBe(false);
  });

  test("a situational bonus counts for that roll alone", () => {
    const hero = makeCreature({ items: [entry("rogue", { levels: 2 })], stored: points("rogue", { spot: 5 }) });
    const roll = (extra) => checkTotal(hero, "skill.spot", { extra }).total;
    const bonus = [{ stat: "skill", value: 2 }];
    expect([roll(bonus), roll(bonus), roll()]).toEqual([7, 7, 5]);
  });

  test("synergies stack, and a narrow one is a tick box", () => {
    const hero = makeCreature({
      items: [entry("rogue", { levels: 2 })],
      stored: points("rogue", { bluff: 5, "sense-motive": 5, jump: 4 }),
    });
    expect(["diplomacy", "disguise", "tumble"].map((key) => skill(hero, key).total)).toEqual([4, 0, 0]);
    expect(skill(hero, "disguise").parts.at(-1)).toMatchObject({ value: 2, state: "optional" });
  });

  test("armor hinders climbing, swimming doubly, and jumping through speed too", () => {
    const hero = makeCreature({ items: [entry("fighter"), entry("breastplate")] });
    expect(["climb", "swim", "jump", "ride"].map((key) => skill(hero, key).total)).toEqual([-4, -8, -10, 0]);
  });

  test("a halfling hides well and grapples badly", () => {
    const hero = makeCreature({ items: [entry("halfling"), entry("fighter"), entry("improved-initiative")] });
    expect(["skill.hide", "grapple", "initiative"].map((key) => checkTotal(hero, key).total)).toEqual([5, -4, 5]);
  });

  test("a feat's choice names its skill", () => {
    const hero = makeCreature({ items: [entry("skill-focus", { choice: "craft-alchemy" })] });
    expect(["skill.craft-alchemy", "skill.craft-traps"].map((key) => checkTotal(hero, key).total)).toEqual([3, 0]);
  });

  test("only real checks have keys", () => {
    expect(["will", "dex", "skill.craft-bows"].every(isCheckKey)).toBe(true);
    expect(["hide", "skill.", "skill.constructor"].some(isCheckKey)).toBe(false);
  });
});

describe("load and speed", () => {
  test.each([
    [{}, 8, [26, 53, 80]],
    [{}, 18, [100, 200, 300]],
    [{}, 25, [266, 533, 800]],
    [{ size: "large", quadruped: true }, 16, [228, 459, 690]],
  ])("%j with Strength %i carries %j", (npc, str, limits) => {
    expect(Object.values(load(makeCreature({ npc, abilities: { str } })).limits)).toEqual(limits);
  });

  test.each([
    [33, 30, 14],
    [34, 20, 13],
    [67, 20, 11],
    [101, 5, 10],
  ])("%i lb at Strength 10 leaves %i ft and AC %i", (weight, ...expected) => {
    const hero = makeCreature({ abilities: { dex: 18 }, items: [makeItem("gear", { weight })] });
    expect([speeds(hero).land.total, hero.ac.total]).toEqual(expected);
  });

  test("armor slows all but a dwarf", () => {
    const speed = (race) => speeds(makeCreature({ items: [entry(race), entry("scale-mail")] })).land.total;
    expect(["human", "gnome", "dwarf"].map(speed)).toEqual([20, 15, 20]);
  });

  test("a hindrance halves every speed", () => {
    const { land, fly } = speeds(
      makeCreature({ modifiers: [{ stat: "speed.fly", value: 60 }], conditions: ["entangled"] }),
    );
    expect([land.total, fly.total]).toEqual([15, 30]);
  });
});
