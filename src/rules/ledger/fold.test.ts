import { expect, test } from "vitest";
import { Game } from "../../../test/support/game.ts";
import { changeHp } from "../resolve/by-hand.ts";
import { ending, recording } from "../resolve/receipt.ts";
import { KEPT } from "./fold.ts";

let serial = 0;

function scratch(game, uuid, times) {
  for (let i = 0; i < times; i++) {
    const changes = changeHp(game.get(uuid), { nonlethal: i % 2 === 0 ? 1 : -1 });
    game.write(uuid, recording(`scratch${++serial}`, game.head(uuid), changes));
  }
}

/** Folding comes every third write, so one of these lengths makes the next write a folding one. */
const LONG_AGO = [KEPT + 10, KEPT + 11, KEPT + 12];

test.each(LONG_AGO)("a token spent %i entries ago is one recovery a round, which can be undone", async (entries) => {
  const game = new Game();
  const pip = game.sorcerer(4, ["magic-missile"]);
  for (let i = 0; i < 2; i++) await game.cast(pip, "magic-missile");
  scratch(game, pip, entries);
  game.fight(pip);
  const recovery = game.recover(pip);
  scratch(game, pip, 4);
  expect(game.recover(pip).code).toBe("recovered-this-round");
  game.undo(recovery);
  expect(game.cups(pip)).toEqual([6, 2, 0]);
});

test.each(LONG_AGO)("undoing the removal of a condition given %i entries ago brings it back", (entries) => {
  const game = new Game();
  const wren = game.add({ levels: { rogue: 4 } });
  game.write(wren, { blind: { ...game.head(wren), lasting: [{ modifiers: [{ stat: "condition.blinded" }] }] } });
  scratch(game, wren, entries);
  game.write(wren, { ...ending(["blind"], "cure"), cure: game.head(wren) });
  scratch(game, wren, 4);
  game.undo({ actor: wren, id: "cure" });
  expect(game.get(wren).conditions.has("blinded")).toBe(true);
});

test("the last rest is kept for its time, and refuses an Undo once what it freed is gone", async () => {
  const game = new Game();
  const pip = game.sorcerer(4, ["magic-missile"]);
  await game.cast(pip, "magic-missile");
  const rest = game.rest(pip);
  scratch(game, pip, KEPT + 10);
  expect(game.undo(rest).code).toBe("too-old");
});

test("a spell that its target saved against stays over when the target's receipt is folded away", async () => {
  const game = new Game();
  const pip = game.sorcerer(4, ["blindness-deafness"]);
  const foe = game.add({ levels: { rogue: 4 } });
  game.faces = [20];
  await game.cast(pip, "blindness-deafness", { foes: [foe] });
  game.rest(pip);
  scratch(game, foe, KEPT + 10);
  expect(game.get(pip).standing.holds).toEqual([]);
});

test("a spell that is too old to apply to its target holds no token", async () => {
  const game = new Game();
  const pip = game.sorcerer(4, ["charm-person"]);
  const foe = game.add({ levels: { rogue: 4 } });
  await game.cast(pip, "charm-person", { foes: [foe], apply: false });
  scratch(game, foe, KEPT + 10);
  expect(game.cups(pip)).toEqual([7, 1, 0]);
});
