import { describe, expect, test } from "vitest";
import { entry } from "../../../test/support/entries.ts";
import { makeCreature, makeItem, makeRunning } from "../testing.ts";

const level = (slug, levels, fields) => entry(slug, { levels, ...fields });
const undead = { creatureType: "undead", hitDice: { count: 2, die: 12, bab: "poor" } };

describe("levels", () => {
  test("fighter 3 / rogue 1 is the same in either order", () => {
    const items = [level("fighter", 3), level("rogue", 1)];
    for (const order of [items, items.toReversed()]) {
      const hero = makeCreature({ items: order });
      expect([hero.level, hero.bab, hero.stat("sneakAttack").total]).toEqual([4, 3, 1]);
      expect(Object.values(hero.saves).map(({ total }) => total)).toEqual([3, 3, 1]);
    }
  });

  test.each([
    ["the first die is full, and averages round down", [level("fighter", 3)], 14, "tokens", 10 + 5 + 5 + 6],
    ["the first class gives the full die", [level("fighter", 1), level("rogue", 1, { first: true })], 10, "tokens", 11],
    ["rolls replace averages", [level("fighter", 3, { rolls: [0, 9] })], 10, "tokens", 24],
    ["each die gives at least 1", [level("rogue", 3)], 3, "tokens", 2 + 1 + 1],
    ["a sorcerer has a d6 under Token Pool", [level("sorcerer", 2)], 10, "tokens", 9],
    ["and a d4 under Mana", [level("sorcerer", 2)], 10, "mana", 6],
  ])("hit points: %s", (_, items, con, rules, max) => {
    expect(makeCreature({ items, abilities: { con }, settings: { rules } }).hp.max).toBe(max);
  });

  test("a monster's hit points are the average of all its dice", () => {
    const ogre = { npc: { creatureType: "giant", hitDice: { count: 4, die: 8 } }, items: [entry("toughness")] };
    expect(makeCreature({ ...ogre, abilities: { con: 15 } }).hp.max).toBe(29);
    const golem = { creatureType: "construct", size: "large", hitDice: { count: 9, die: 10 } };
    expect(makeCreature({ npc: golem }).hp.max).toBe(79);
  });

  test("features come at their level, with uses and limits", () => {
    expect([1, 2].map((n) => makeCreature({ items: [level("rogue", n)] }).has("evasion"))).toEqual([false, true]);
    const items = [level("fighter", 2), entry("power-attack"), makeItem("feat", { slug: "shout", uses: "3 + @cha" })];
    const { powers } = makeCreature({ items, toggles: { "power-attack": 5 }, standing: { uses: { shout: 1 } } });
    expect(powers.find(({ slug }) => slug === "shout").uses).toEqual({ value: 2, max: 3 });
    expect(powers.find(({ slug }) => slug === "power-attack").toggle).toMatchObject({ amount: 2, max: 2 });
  });

  test("each negative level costs 1 on rolls and 5 hit points, however they came", () => {
    const running = [0, 1].map(() => makeRunning("enervation", [{ stat: "negativeLevels" }]));
    const drained = (levels) =>
      makeCreature({ items: [level("fighter", 4)], standing: { running, wounds: { levels } } });
    expect(drained(1)).toMatchObject({ negativeLevels: 3, hp: { max: 10 }, saves: { fort: { total: 1 } } });
    expect([drained(1).health, drained(2).health]).toEqual(["well", "dead"]);
  });
});

describe("abilities", () => {
  const hurt = (wounds, running = []) => makeCreature({ items: [level("fighter", 2)], standing: { wounds, running } });

  test("a skeleton's Constitution is no score, with a modifier of 0", () => {
    const skeleton = makeCreature({ npc: undead, abilities: { con: null, int: null } });
    expect(skeleton.abilities.con).toMatchObject({ total: null, mod: 0 });
    expect([skeleton.hp.max, skeleton.tags.has("mindless"), skeleton.has("immune.fortitude")]).toEqual([
      13,
      true,
      true,
    ]);
  });

  test("hit points follow Constitution, and only drain lowers the lasting score", () => {
    const hero = hurt({ "damage-con": 2, "drain-con": 2 });
    expect([hero.abilities.con.total, hero.abilities.con.lasting, hero.hp.max]).toEqual([6, 8, 11]);
  });

  test.each([
    ["str", "helpless"],
    ["dex", "paralyzed"],
    ["con", "dead"],
    ["wis", "unconscious"],
  ])("%s 0 is %s", (ability, condition) => {
    expect(hurt({ [`damage-${ability}`]: 12 }).conditions).toContain(condition);
  });

  test("a penalty leaves at least 1", () => {
    expect(hurt({}, [makeRunning("ray", [{ stat: "str", value: -11 }])]).abilities.str.total).toBe(1);
  });
});

describe("health", () => {
  test.each([
    [{ damage: 9 }, "well"],
    [{ damage: 10 }, "disabled"],
    [{ damage: 11 }, "dying"],
    [{ damage: 19, stable: 1 }, "stable"],
    [{ damage: 20 }, "dead"],
    [{ death: 1 }, "dead"],
    [{ damage: 4, nonlethal: 6 }, "staggered"],
    [{ damage: 4, nonlethal: 7 }, "knocked-out"],
  ])("10 hit points and %j is %s", (wounds, health) => {
    expect(makeCreature({ items: [level("fighter", 1)], standing: { wounds } }).health).toBe(health);
  });

  test("Diehard fights on below 0", () => {
    const hero = makeCreature({ items: [level("fighter", 1), entry("diehard")], standing: { wounds: { damage: 15 } } });
    expect([hero.health, hero.conditions.has("helpless")]).toEqual(["disabled", false]);
  });

  test("the undead are destroyed at 0, unless they have a rule of their own", () => {
    const at0 = (modifiers) => makeCreature({ npc: undead, modifiers, standing: { wounds: { damage: 13 } } }).health;
    expect([at0([]), at0([{ stat: "survivesZero" }])]).toEqual(["dead", "disabled"]);
  });
});

describe("conditions", () => {
  test("steps of fear and of fatigue don't stack, but different conditions do", () => {
    const wretch = makeCreature({ conditions: ["shaken", "frightened", "sickened", "fatigued", "exhausted"] });
    expect([wretch.saves.will.total, wretch.abilities.str.total]).toEqual([-4, 4]);
  });

  test("immunities keep them off", () => {
    const conditions = ["stunned", "paralyzed", "fatigued", "prone"];
    expect([...makeCreature({ npc: undead, conditions }).conditions]).toEqual(["prone"]);
  });

  test("paralysis takes Strength and Dexterity to 0", () => {
    const { abilities, conditions, ac } = makeCreature({ abilities: { dex: 18 }, conditions: ["paralyzed"] });
    expect([abilities.str.total, abilities.dex.mod, conditions.has("helpless"), ac.total]).toEqual([0, -5, true, 5]);
  });

  test("a subtype brings its traits", () => {
    const imp = makeCreature({ npc: { subtypes: ["fire", "evil"] } });
    expect(["immune.fire", "vulnerable.cold", "strikes.evil"].map((stat) => imp.has(stat))).toEqual([true, true, true]);
  });
});
