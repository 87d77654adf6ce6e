import { expect, test } from "vitest";
import { Game } from "../../../test/support/game.ts";
import { isRefusal } from "../refusal.ts";
import { BY_HAND, moveChips } from "./by-hand.ts";

function move(game, actor, from, to, count = 1) {
  const head = game.head(actor, { slug: BY_HAND });
  const id = `move${head.order}`;
  const patch = moveChips(game.get(actor), game.book(actor), id, head, { from, to, count });
  if (isRefusal(patch)) return patch;
  game.write(actor, patch);
  return { actor, id };
}

const CUPS = ["free", "used", "held"];
const MOVES = CUPS.flatMap((from) => CUPS.flatMap((to) => (from === to ? [] : [[from, to]])));

test.each(MOVES)("two chips of two spells go from %s to %s, and Undo puts them back", async (from, to) => {
  const game = new Game({ problematic: ["cure-light-wounds"] });
  const pip = game.sorcerer(3, ["magic-missile", "cure-light-wounds", "shield"]);
  for (const slug of ["magic-missile", "magic-missile", "shield", "cure-light-wounds"]) await game.cast(pip, slug);
  const moved = move(game, pip, from, to, 2);
  expect(game.cups(pip)).toEqual(CUPS.map((cup) => (cup === from ? 0 : cup === to ? 4 : 2)));
  game.undo(moved);
  expect(game.cups(pip)).toEqual([2, 2, 2]);
});

test("a move from Used to Held is undone with no Free token", () => {
  const game = new Game();
  const pip = game.sorcerer(1);
  move(game, pip, "free", "used", 4);
  game.undo(move(game, pip, "used", "held"));
  expect(game.cups(pip)).toEqual([0, 4, 0]);
});

test("a Held chip is taken from a spell, not from a daily use that is running", async () => {
  const game = new Game();
  const pip = game.sorcerer(4, ["gnome", "shield"]);
  await game.cast(pip, "shield");
  await game.cast(pip, "speak-with-animals");
  move(game, pip, "held", "free");
  expect([game.cups(pip), game.plan(pip, "speak-with-animals").code]).toEqual([[8, 0, 0], "no-uses"]);
});

test("a spell that loses one of its chips ends, and the others are Used", async () => {
  const game = new Game();
  const pip = game.sorcerer(6, ["haste"]);
  await game.cast(pip, "haste");
  move(game, pip, "held", "free");
  expect(game.cups(pip)).toEqual([8, 2, 0]);
});

test.each([
  ["free", "used", 1.5, "bad-amount"],
  ["free", "used", Number.NaN, "bad-amount"],
  ["free", "spent", 1, "bad-choice"],
  ["max", "used", 1, "bad-choice"],
  ["free", "used", 5, "empty-cup"],
])("moving from %s to %s %s chips is refused", (from, to, count, code) => {
  const game = new Game();
  expect(move(game, game.sorcerer(1), from, to, count).code).toBe(code);
});
