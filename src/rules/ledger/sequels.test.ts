import { describe, expect, test } from "vitest";
import { Game } from "../../../test/support/game.ts";
import { makeItem } from "../testing.ts";
import { receiptKey } from "./book.ts";
import { KEPT } from "./fold.ts";

const leave = (game, card, uuid) => game.write(uuid, { [receiptKey(card.id, uuid)]: { ended: "by-hand" } });

describe("however much its caster does next", () => {
  test.each(["fire-trap", "explosive-runes", "glyph-of-warding"])("a %s waits to be set off", async (slug) => {
    const game = new Game();
    const pip = game.sorcerer(10, [slug, "ray-of-frost"], { stored: { money: { gp: 1000 } } });
    const trap = await game.cast(pip, slug);
    game.rest(pip);
    for (let i = 0; i < KEPT + 10; i++) await game.cast(pip, "ray-of-frost");
    expect(game.sequels(trap)[0]).toMatchObject({ left: 1 });
  });

  test("short of casting, a chill touch keeps its touches", async () => {
    const game = new Game();
    const pip = game.sorcerer(8, ["chill-touch", "longsword"]);
    const card = await game.cast(pip, "chill-touch", { foes: [game.brute()] });
    game.recover(pip);
    for (let i = 0; i < KEPT + 10; i++) await game.attack(pip, "longsword", []);
    expect(game.sequels(card)).toMatchObject([{ left: 7 }]);
  });
});

test.each([
  ["before", 2],
  ["after", 4],
])("tentacles let go as they end of one who was seized %s their caster's count", async (_, turns) => {
  const game = new Game();
  const [pip, early, late] = [game.sorcerer(8, ["black-tentacles"]), game.brute(), game.brute()];
  game.fight(early, pip, late);
  game.nextTurn();
  const card = await game.cast(pip, "black-tentacles", { foes: [late] });
  game.nextTurn(turns);
  await game.follow(card, "Seized", [early]);
  const state = () => [game.cups(pip), game.get(early).conditions.has("grappling")];
  game.nextTurn(8 * 3 - turns - 1);
  expect(state()).toEqual([[9, 0, 4], true]);
  game.nextTurn();
  expect(state()).toEqual([[9, 4, 0], false]);
});

test("a silence on a point lasts when all have left it", async () => {
  const game = new Game();
  const [pip, first] = [game.sorcerer(8, ["silence"]), game.brute()];
  const card = await game.cast(pip, "silence", { foes: [first] });
  leave(game, card, first);
  expect([game.cups(pip), game.sequels(card).length]).toEqual([[11, 0, 2], 1]);
});

test("a silence on a creature holds its tokens until it has ended on the bystanders too", async () => {
  const game = new Game();
  const [pip, centre, beside] = [game.sorcerer(8, ["silence"]), game.brute(), game.brute()];
  game.faces = [1];
  const card = await game.cast(pip, "silence", { foes: [centre], action: "On a creature" });
  const inside = await game.follow(card, "Inside the silence", [beside]);
  leave(game, card, centre);
  expect(game.cups(pip)).toEqual([11, 0, 2]);
  leave(game, inside, beside);
  expect(game.cups(pip)).toEqual([11, 2, 0]);
});

test("an acorn's hit can be applied after the splash that used it up", async () => {
  const game = new Game();
  const [pip, hit, near] = [game.sorcerer(12, ["fire-seeds"]), game.brute(), game.brute()];
  const card = await game.cast(pip, "fire-seeds", { foes: [hit], apply: false });
  await game.follow(card, "Splash", [near]);
  await game.apply(card);
  expect([game.lost(hit), game.cups(pip), game.sequels(card)]).toEqual([12 * 3, [12, 6, 0], []]);
});

test.each([
  ["wall-of-ice", 4],
  ["control-winds", 5],
  ["pyrotechnics", 0],
])("a %s that its only target shrugs off holds %i tokens", async (slug, held) => {
  const game = new Game();
  const [pip, foe] = [game.sorcerer(10, [slug]), game.brute({ stored: { modifiers: [{ stat: "sr", value: 99 }] } })];
  game.faces = slug === "control-winds" ? [20] : [];
  await game.cast(pip, slug, { foes: [foe] });
  expect(game.cups(pip)[2]).toBe(held);
});

test("a magic circle that is ended on its bearer gives up its tokens", async () => {
  const game = new Game();
  const pip = game.sorcerer(8, ["magic-circle-against-evil"]);
  leave(game, await game.cast(pip, "magic-circle-against-evil"), pip);
  expect(game.cups(pip)).toEqual([10, 3, 0]);
});

test("an at-will ability with sequels does not fill the ledger", async () => {
  const game = new Game();
  const blink = makeItem("feat", { slug: "blink", kind: "special", grants: [{ spell: "dimension-door" }] });
  const dog = game.add({ npc: { hitDice: { count: 4 } }, items: [blink] });
  for (let i = 0; i < 4 * KEPT; i++) await game.cast(dog, "dimension-door");
  expect(Object.keys(game.ledgers.get(dog)).length).toBeLessThan(KEPT + 10);
});
