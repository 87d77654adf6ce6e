import { describe, expect, test } from "vitest";
import { entry } from "../../../test/support/entries.ts";
import { Game } from "../../../test/support/game.ts";
import { runningSpeed } from "../creature/movement.ts";
import { makeItem } from "../testing.ts";
import { cleaveAfter, throwBackAfter } from "./openings.ts";

const lost = (game, uuid) => game.get(uuid).hp.max - game.get(uuid).hp.value;
const rolls = (card) => card.rows[0].strikes.flatMap(({ attack }) => attack ?? []);

/** A fighter 6 with Strength 18: +10/+5, and 8 damage from a longsword. */
function arena(items = [], more = {}) {
  const game = new Game();
  const hero = game.add({
    levels: { fighter: 6 },
    abilities: { str: 18, dex: 14 },
    items: ["longsword", ...items],
    ...more,
  });
  const foe = (hp = 100, recipe = {}) =>
    game.add({
      levels: { fighter: 1 },
      ...recipe,
      stored: { modifiers: [{ stat: "hp", value: hp - 10 }], ...recipe.stored },
    });
  return { game, hero, foe, swing: (target, manner) => game.attack(hero, "longsword", [target], manner) };
}

describe("Cleave", () => {
  const cleave = ({ game, hero, swing }, card, target) =>
    swing(target, { ...card.swing, repeat: cleaveAfter(game.book(hero), card) });

  test("repeats the roll that dropped a foe, at its bonus", async () => {
    const table = arena(["cleave"]);
    const { game, hero, foe, swing } = table;
    expect(cleaveAfter(game.book(hero), await swing(foe(8)))).toBeUndefined();
    const card = await swing(foe(12), { full: true });
    expect(rolls(await cleave(table, card, foe())).map(({ total }) => total)).toEqual([15]);
    expect(cleaveAfter(game.book(hero), card)).toBeUndefined();
  });

  test.each([
    [["cleave"], "once-a-round"],
    [["cleave", "great-cleave"], undefined],
  ])("with %s, a second in a round is refused as %s", async (feats, code) => {
    const table = arena(feats);
    const { game, hero, foe, swing } = table;
    game.fight(hero);
    const second = await cleave(table, await swing(foe(5)), foe(5));
    expect((await cleave(table, second, foe())).code).toBe(code);
  });

  test("lapses after a round", async () => {
    const { game, hero, foe, swing } = arena(["cleave"]);
    const card = await swing(foe(5));
    game.time += 6;
    expect(cleaveAfter(game.book(hero), card)).toBeUndefined();
  });

  test("is not earned by subduing blows while temporary hit points from two sources keep the foe up", async () => {
    const { game, hero, foe } = arena(["cleave", "sap"]);
    const target = foe(2);
    for (const slug of ["aid", "false-life"])
      game.write(target, { [slug]: { ...game.head(target, { slug }), lasting: [{ temp: 4 }] } });
    const card = await game.attack(hero, "sap", [target]);
    expect(game.get(target).hp).toMatchObject({ value: 2, temp: 8, nonlethal: 7 });
    expect(cleaveAfter(game.book(hero), card)).toBeUndefined();
  });

  test("takes the feat", async () => {
    const table = arena();
    expect((await cleave(table, await table.swing(table.foe(5)), table.foe())).code).toBe("no-cleave");
  });
});

describe("attacks of opportunity", () => {
  async function made(feats, more) {
    const { game, hero, foe, swing } = arena(feats, more);
    game.fight(hero);
    const codes = [];
    for (let i = 0; i < 4; i++) codes.push((await swing(foe(), { opportunity: true })).code);
    game.nextTurn();
    return { now: codes.filter((code) => !code).length, next: (await swing(foe(), { opportunity: true })).code };
  }

  test("are one a round, and one more for each point of Dexterity bonus with Combat Reflexes", async () => {
    expect(await made([])).toEqual({ now: 1, next: undefined });
    expect(await made(["combat-reflexes"])).toEqual({ now: 3, next: undefined });
  });

  test("take Combat Reflexes while flat-footed", async () => {
    const stored = { modifiers: [{ stat: "condition.flat-footed" }] };
    expect(await made([], { stored })).toEqual({ now: 0, next: "flat-footed" });
    expect((await made(["combat-reflexes"], { stored })).now).toBe(3);
  });

  test("are denied to the target of a Spring Attack, in that turn", async () => {
    const { game, hero, foe, swing } = arena(["spring-attack"]);
    const orc = foe(100, { items: ["longsword"] });
    game.fight(hero, orc);
    const riders = { "spring-attack": 1 };
    expect((await swing(orc, { riders, full: true })).code).toBe("rider-unfit");
    expect((await swing(orc, { riders })).time.unit).toBe("full-round");
    const answer = () => game.attack(orc, "longsword", [hero], { opportunity: true });
    expect((await answer()).code).toBe("eluded");
    game.nextTurn(2);
    expect((await answer()).code).toBeUndefined();
  });
});

describe("a feint", () => {
  const modifiers = [{ stat: "skill.bluff", value: 4 }];

  test("denies Dexterity against the next melee attack on that foe alone", async () => {
    const { game, hero, foe, swing } = arena([], { modifiers: [...modifiers, { stat: "sneakAttack" }] });
    const [fooled, other] = [foe(), foe()];
    await game.feint(hero, fooled);
    await swing(fooled, { full: true });
    await game.feint(hero, fooled);
    await swing(other);
    expect([lost(game, fooled), lost(game, other)]).toEqual([8 + 3 + 8, 8]);
    await swing(fooled);
    expect(lost(game, fooled)).toBe(19 + 8 + 3);
  });

  test("is good for one roll of a full attack, also on its second target", async () => {
    const { game, hero, foe } = arena([], {
      levels: { fighter: 16 },
      modifiers: [...modifiers, { stat: "sneakAttack" }],
    });
    const [other, fooled] = [foe(), foe()];
    await game.feint(hero, fooled);
    await game.attack(hero, "longsword", [other, fooled], { full: true });
    expect([lost(game, other), lost(game, fooled)]).toEqual([8 + 8, 8 + 3 + 8]);
  });

  test.each([
    ["an opportunity before", 1, true, 8 + 3],
    ["an attack on", 2, false, 8 + 3],
    ["an opportunity after", 3, true, 8],
  ])("lets %s the next turn deal its damage", async (_, turns, opportunity, damage) => {
    const { game, hero, foe, swing } = arena([], { modifiers: [...modifiers, { stat: "sneakAttack" }] });
    const fooled = foe();
    game.fight(hero, fooled);
    await game.feint(hero, fooled);
    game.nextTurn(turns);
    await swing(fooled, { opportunity });
    expect(lost(game, fooled)).toBe(damage);
  });

  test.each([
    ["a humanoid", {}, 8],
    ["a giant", { npc: { creatureType: "giant", hitDice: { count: 0 } } }, 12],
    ["an animal", { npc: { creatureType: "animal", hitDice: { count: 0 } }, abilities: { int: 2 } }, 16],
  ])("with Bluff +4 against %s's 11 needs a roll of its own", async (_, recipe, needs) => {
    const { game, hero, foe } = arena([], { modifiers });
    const works = async (die) => {
      game.faces = [die, 10];
      return (await game.feint(hero, foe(100, recipe))).facts[0].key;
    };
    expect([await works(needs - 1), await works(needs)]).toEqual(["notFeinted", "feinted"]);
  });

  test("is a move action with Improved Feint", async () => {
    const timeWith = async (feats) => {
      const { game, hero, foe } = arena(feats);
      return (await game.feint(hero, foe())).time.unit;
    };
    expect([await timeWith([]), await timeWith(["improved-feint"])]).toEqual(["standard", "move"]);
  });
});

test.each([
  [[], 12],
  [["improved-shield-bash"], 14],
])("a shield bash with %j leaves AC %i until the next turn", async (feats, ac) => {
  const { game, hero, foe } = arena(["shield-heavy-steel", "shield-heavy", ...feats]);
  await game.attack(hero, "shield-heavy", [foe()]);
  expect(game.get(hero).ac.total).toBe(ac);
  game.time += 6;
  expect(game.get(hero).ac.total).toBe(14);
});

test.each([
  ["javelin", [], 1],
  ["javelin", ["quick-draw"], 2],
  ["shuriken", [], 2],
])("a full attack with a %s and %j is %i throws", async (slug, feats, count) => {
  const { game, hero, foe } = arena([slug, ...feats]);
  expect(rolls(await game.attack(hero, slug, [foe()], { full: true, thrown: true }))).toHaveLength(count);
});

test("Snatch Arrows catches a thrown weapon, which can be thrown back once", async () => {
  const { game, hero, foe } = arena(["javelin"]);
  const stored = { toggles: { "deflect-arrows": { amount: 1 } } };
  const monk = foe(100, { items: ["deflect-arrows", "snatch-arrows", "javelin"], stored });
  const card = await game.attack(hero, "javelin", [monk]);
  const repeat = throwBackAfter(game.book(monk), card);
  game.faces = [19];
  await game.attack(monk, "javelin", [hero], { repeat });
  expect([lost(game, monk), lost(game, hero), throwBackAfter(game.book(monk), card)]).toEqual([0, 3, undefined]);
});

test.each([
  [17, 8],
  [16, 16],
])(
  "Mounted Combat, with Ride +4 and a roll of %i against attacks of 20 and 15, leaves %i damage",
  async (die, damage) => {
    const { game, foe, swing } = arena();
    const [horse, rider] = [
      foe(),
      foe(10, { items: ["mounted-combat"], modifiers: [{ stat: "skill.ride", value: 4 }] }),
    ];
    const card = await swing(horse, { full: true, apply: false });
    game.faces = [die];
    await game.cast(rider, "mounted-combat", { allies: [horse] });
    await game.apply(card);
    expect(lost(game, horse)).toBe(damage);
  },
);

test("Snatch flings a foe 1d6 × 10 ft, for 1d6 damage each 10 ft", async () => {
  const { game, hero, foe } = arena(["snatch"]);
  const victim = foe();
  game.faces = [...Array(21).fill(2), 4];
  await game.cast(hero, "snatch", { action: "fling", foes: [victim] });
  expect(lost(game, victim)).toBe(8);
});

test("Hover's cloud makes a caster concentrate against 10 + half the creature's Hit Dice", async () => {
  const game = new Game();
  const dragon = game.add({ npc: { size: "huge", hitDice: { count: 20 } }, items: ["hover"] });
  const pip = game.sorcerer(6, ["fireball"]);
  await game.cast(dragon, "hover", { action: 1, foes: [pip] });
  expect((await game.cast(pip, "fireball")).facts.at(-1)).toEqual({ key: "distracted", data: { total: 10, dc: 20 } });
});

test("damage reduction meets a creature's crush, but not a spell's hail", async () => {
  const effects = [{ kind: "damage", amount: 12, type: "bludgeoning" }];
  const { game, hero, foe } = arena([makeItem("feat", { slug: "crush", actions: [{ intent: "harm", effects }] })]);
  const [first, second] = [1, 2].map(() => foe(10, { stored: { modifiers: [{ stat: "dr.magic", value: 10 }] } }));
  await game.cast(hero, "crush", { foes: [first] });
  await game.cast(game.sorcerer(8, ["ice-storm"]), "ice-storm", { foes: [second] });
  expect([lost(game, first), lost(game, second)]).toEqual([2, 15]);
});

test.each([
  ["medium", 8, true],
  ["medium", 9, false],
  ["large", 1, false],
])("an Awesome Blow of 9 from a Large creature, on a %s foe that rolls %i, floors it: %s", async (size, die, prone) => {
  const { game, foe, swing } = arena(["awesome-blow"], { npc: { size: "large" }, toggles: { "awesome-blow": 1 } });
  const victim = foe(100, { npc: { size, hitDice: { count: 0 } } });
  game.faces = [15, 2, 3, die];
  await swing(victim);
  expect([lost(game, victim), game.get(victim).conditions.has("prone")]).toEqual([9, prone]);
});

test.each([
  [[], 120, 10],
  [["run"], 150, 12],
  [["run", "full-plate"], 80, 19],
])("a runner with %j covers %i ft at AC %i", (items, feet, ac) => {
  const { game, hero } = arena(items, { toggles: { running: 1 } });
  expect([runningSpeed(game.get(hero)), game.get(hero).ac.total]).toEqual([feet, ac]);
});

describe("a spell-like fireball", () => {
  function fiend(feat, casterLevel) {
    const gift = makeItem("feat", { slug: "gift", kind: "special", grants: [{ spell: "fireball", casterLevel }] });
    const game = new Game();
    const uuid = game.add({ npc: {}, items: [gift, entry(feat, { choice: "fireball" })] });
    return () => game.cast(uuid, "fireball", { riders: { [feat]: 1 } });
  }

  test("is empowered three times a day, from caster level 10", async () => {
    const cast = fiend("empower-spell-like-ability", 10);
    for (let i = 0; i < 3; i++) expect((await cast()).strikes[0].outcomes[0].amount).toBe(45);
    expect((await cast()).code).toBe("no-uses");
    expect((await fiend("empower-spell-like-ability", 9)()).code).toBe("rider-unfit");
  });

  test("is quickened from caster level 14", async () => {
    expect((await fiend("quicken-spell-like-ability", 14)()).time.unit).toBe("swift");
    expect((await fiend("quicken-spell-like-ability", 13)()).code).toBe("rider-unfit");
  });
});
