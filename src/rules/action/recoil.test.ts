import { expect, test } from "vitest";
import { Game } from "../../../test/support/game.ts";
import { attackOptions } from "../weapons/options.ts";
import { performAttack } from "./attack.ts";

/** A sorcerer 8, whose fire shield answers with 1d6 + 8. */
async function shielded(game, ...more) {
  const spells = ["fire-shield", ...more];
  const uuid = game.sorcerer(8, spells, { stored: { modifiers: [{ stat: "hp", value: 500 }] } });
  for (const spell of spells) await game.cast(uuid, spell);
  return uuid;
}

test("a vampiric touch that is answered still holds its tokens for the hit points it gave", async () => {
  const game = new Game();
  const [pip, foe] = [game.sorcerer(16, ["vampiric-touch"]), await shielded(game)];
  await game.cast(pip, "vampiric-touch", { foes: [foe] });
  expect([game.get(pip).hp.temp, game.lost(pip), game.cups(pip)]).toEqual([8 * 3, 11, [20, 0, 3]]);
});

test("a second target's shield does not answer a hit on its double", async () => {
  const game = new Game();
  const [plain, doubled, hero] = [await shielded(game), await shielded(game, "mirror-image"), game.brute()];
  await game.attack(hero, "longsword", [plain, doubled], { full: true });
  expect([game.lost(doubled), game.lost(hero)]).toEqual([0, 11]);
});

test("the attacker's own row has the name that the table knows it by", async () => {
  const game = new Game();
  const [foe, spy] = [await shielded(game), game.brute({ name: "Doppelganger" })];
  const turn = { ...game.turn(spy, {}, [foe]), name: "Guard" };
  const { card } = await performAttack(turn, attackOptions(turn.creature)[0].item, {});
  expect(card.rows[1].name).toBe("Guard");
});

test("a vampiric touch that is aimed at nobody gives nothing until its card is applied", async () => {
  const game = new Game();
  const pip = game.sorcerer(6, ["vampiric-touch"]);
  const card = await game.cast(pip, "vampiric-touch", { apply: false });
  expect(game.get(pip).hp.temp).toBe(0);
  await game.apply(card);
  expect(game.get(pip).hp.temp).toBe(3 * 3);
});
