import { describe, expect, test } from "vitest";
import { Game } from "../../../test/support/game.ts";

/** Unset dice show half their size, so a d20 is 10 and a d6 is 3. */

const monster = (game, creatureType, subtypes = [], more = {}) =>
  game.add({ npc: { creatureType, subtypes, hitDice: { count: 12 } }, ...more });
const has = (game, uuid, condition) => game.get(uuid).conditions.has(condition);
const rolledBy = (game, uuid) =>
  Object.values(game.ledgers.get(uuid)).flatMap(({ checks = [] }) => checks.map(({ kind }) => kind));

test.each([
  ["magic-missile", 0],
  ["chain-lightning", 0],
  ["fireball", 45],
  ["blade-barrier", 63],
])("%s at caster level 14 deals a swarm %i", async (slug, damage) => {
  const game = new Game();
  const swarm = monster(game, "animal", ["swarm"], { abilities: { dex: 1 } });
  await game.cast(game.sorcerer(14, [slug]), slug, { foes: [swarm] });
  expect(game.lost(swarm)).toBe(damage);
});

test.each([
  { die: 50, damage: 0 },
  { die: 51, damage: 15 },
])("on $die per cent a shout deals the incorporeal $damage, and deafens it either way", async ({ die, damage }) => {
  const game = new Game();
  const ghost = monster(game, "aberration", ["incorporeal"]);
  const card = await game.cast(game.sorcerer(8, ["shout"]), "shout", { foes: [ghost], apply: false });
  game.faces = [die, 1];
  await game.apply(card);
  expect([game.lost(ghost), has(game, ghost, "deafened")]).toEqual([damage, true]);
});

describe("chill touch", () => {
  async function table() {
    const game = new Game();
    const [pip, orc, ghoul] = [game.sorcerer(3, ["chill-touch"]), monster(game, "giant"), monster(game, "undead")];
    game.recipes.get(pip).modifiers = [{ stat: "dc", value: 10 }];
    return { game, orc, ghoul, card: await game.cast(pip, "chill-touch", { foes: [orc] }) };
  }

  test("one casting chills the living and panics the undead", async () => {
    const { game, orc, ghoul, card } = await table();
    await game.sequel(card, [ghoul]);
    expect([game.lost(orc), game.get(orc).abilities.str.total, rolledBy(game, orc)]).toEqual([3, 9, ["fort"]]);
    expect([game.lost(ghoul), has(game, ghoul, "panicked"), rolledBy(game, ghoul)]).toEqual([0, true, ["will"]]);
  });

  test("a missed touch does not panic", async () => {
    const { game, ghoul, card } = await table();
    game.faces = [3, 2, 1];
    await game.sequel(card, [ghoul]);
    expect([has(game, ghoul, "panicked"), rolledBy(game, ghoul)]).toEqual([false, []]);
  });
});

test.each(["halt-undead", "command-undead"])("only the intelligent save against %s", async (slug) => {
  const game = new Game();
  const pip = game.sorcerer(8, [slug]);
  const seen = [];
  for (const int of [null, 10]) {
    const foe = monster(game, "undead", [], { abilities: { int } });
    const card = await game.cast(pip, slug, { foes: [foe], apply: false });
    game.faces = [20];
    await game.apply(card);
    seen.push([rolledBy(game, foe), game.get(foe).standing.running.length]);
  }
  expect(seen).toEqual([
    [[], 1],
    [["will"], 0],
  ]);
});

test("spell resistance is checked once for each of a prismatic wall's seven colours", async () => {
  const game = new Game();
  const foe = monster(game, "outsider", [], { modifiers: [{ stat: "sr", value: 50 }] });
  await game.follow(await game.cast(game.sorcerer(16, ["prismatic-wall"]), "prismatic-wall"), "Someone crosses", [foe]);
  expect(rolledBy(game, foe)).toEqual(Array.from({ length: 7 }, () => "sr"));
});

test.each([
  ["sorcerer", undefined],
  ["bard", "no-component"],
])("a silenced %s's rainbow pattern meets the refusal %s", (slug, code) => {
  const game = new Game({ rules: "mana" });
  const caster = { levels: { [slug]: 12 }, abilities: { cha: 20 }, modifiers: [{ stat: "noSpeech" }] };
  expect(game.plan(game.add({ ...caster, items: ["rainbow-pattern"] }), "rainbow-pattern").code).toBe(code);
});
