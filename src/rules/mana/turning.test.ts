import { expect, test } from "vitest";
import { Game } from "../../../test/support/game.ts";
import { mostHitDice } from "./turning.ts";

const undead = (game, count, modifiers) => game.add({ npc: { creatureType: "undead", hitDice: { count } }, modifiers });
const fate = (game, uuid) => ["dead", "turned", "cowering"].find((state) => game.get(uuid).conditions.has(state));

test("the check sets the most Hit Dice", () => {
  expect([-3, 0, 1, 9, 10, 12, 13, 21, 22, 40].map((check) => mostHitDice(check, 5))).toEqual([
    1, 1, 2, 4, 5, 5, 6, 8, 9, 9,
  ]);
});

test("destroys the weak, turns others until the Hit Dice run out, and passes over the strong", async () => {
  const game = new Game({ rules: "mana" });
  const cleric = game.add({ levels: { cleric: 4 }, abilities: { cha: 12 }, items: ["divine-vigor"] });
  const resistant = undead(game, 4, [{ stat: "turnResistance", value: 2 }]);
  const foes = [resistant, undead(game, 2), undead(game, 5), undead(game, 3), undead(game, 1)];
  game.faces = [12, 1, 2];
  await game.cast(cleric, "turn-undead", { foes });
  expect(foes.map((foe) => fate(game, foe))).toEqual([undefined, "dead", "turned", undefined, "dead"]);
  game.time += 60;
  expect(fate(game, foes[2])).toBeUndefined();
  for (let i = 0; i < 3; i++) await game.cast(cleric, "divine-vigor");
  expect(game.plan(cleric, "turn-undead").code).toBe("no-uses");
});

test.each([
  ["an evil cleric rebukes", { levels: { cleric: 3 }, stored: { alignment: "le" } }, "cowering"],
  ["a paladin 5 turns as a cleric 2", { levels: { paladin: 5 } }, "turned"],
  ["a paladin 4 is too weak", { levels: { paladin: 4 } }, undefined],
])("%s", async (_, recipe, expected) => {
  const game = new Game({ rules: "mana" });
  const foe = undead(game, 2);
  await game.cast(game.add(recipe), "turn-undead", { foes: [foe] });
  expect(fate(game, foe)).toBe(expected);
});

test("the Sun domain's greater turning destroys, once", async () => {
  const game = new Game({ rules: "mana" });
  const cleric = game.add({ levels: { cleric: 3 }, items: ["sun-domain"] });
  const foes = [undead(game, 3), undead(game, 3)];
  await game.cast(cleric, "sun-domain");
  for (const foe of foes) await game.cast(cleric, "turn-undead", { foes: [foe] });
  expect(foes.map((foe) => fate(game, foe))).toEqual(["dead", "turned"]);
});
