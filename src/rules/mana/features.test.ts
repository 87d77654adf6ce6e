import { expect, test } from "vitest";
import { entry } from "../../../test/support/entries.ts";
import { Game } from "../../../test/support/game.ts";
import { chooseRiders, ridersFor } from "../action/riders.ts";
import { speeds } from "../creature/movement.ts";
import { attackLines } from "../weapons/attack-lines.ts";

const game = new Game({ rules: "mana" });

const linesOf = (uuid, choices) => {
  const creature = game.get(uuid);
  return attackLines(
    creature,
    creature.items.find(({ type }) => type === "weapon"),
    choices,
  );
};

test("rage: +4 Strength and Constitution, +2 Will and −2 AC, for 3 rounds and the new modifier, once a day", async () => {
  const barbarian = game.add({ levels: { barbarian: 1 }, abilities: { con: 14 } });
  const card = await game.cast(barbarian, "rage");
  const { abilities, saves, ac, hp } = game.get(barbarian);
  expect([abilities.str.total, hp.max, saves.will.total, ac.total, card.runs.seconds]).toEqual([14, 16, 2, 8, 7 * 6]);
  expect(game.plan(barbarian, "rage").code).toBe("no-uses");
});

test("a paladin's grace, smite and hands", async () => {
  const paladin = game.add({ levels: { paladin: 3 }, abilities: { cha: 14 }, items: ["longsword"] });
  const creature = game.get(paladin);
  expect(creature.saves.fort.total).toBe(3 + 2);
  const [{ modifiers }] = chooseRiders(creature, ridersFor(creature, "attack", { tags: ["melee"] }), {
    "smite-evil": 1,
  });
  const smite = (alignment) => {
    const other = game.get(game.add({ npc: { alignment } }));
    const [{ attack, damage }] = linesOf(paladin, { situation: { other, extra: modifiers } });
    return [attack.total, damage.total];
  };
  expect([smite("ce"), smite("n")]).toEqual([
    [5, 3],
    [3, 0],
  ]);
  await game.cast(paladin, "lay-on-hands", { tokens: 4 });
  expect(game.plan(paladin, "lay-on-hands", { tokens: 3 })).toMatchObject({ code: "no-uses", data: { uses: 2 } });
});

test("a monk's Armor Class, speed and flurry", () => {
  const recipe = { levels: { monk: 5 }, abilities: { wis: 14 }, items: ["unarmed-strike"] };
  const monk = game.add({ ...recipe, toggles: { "flurry-of-blows": 1 } });
  expect([game.get(monk).ac.touch, speeds(game.get(monk)).land.total]).toEqual([13, 40]);
  expect(linesOf(monk, { full: true }).map(({ attack }) => attack.total)).toEqual([2, 2]);
});

test("a ranger deals 2 more to a favored enemy", () => {
  const ranger = game.add({
    levels: { ranger: 1 },
    items: ["longsword", entry("favored-enemy", { choice: "undead" })],
  });
  const against = (creatureType) =>
    linesOf(ranger, { situation: { other: game.get(game.add({ npc: { creatureType } })) } })[0].damage.total;
  expect([against("undead"), against("giant")]).toEqual([2, 0]);
});

test("a bard 8 inspires +2 on attack and damage", async () => {
  const [bard, ally] = [game.add({ levels: { bard: 8 } }), game.add({ levels: { fighter: 1 }, items: ["longsword"] })];
  await game.cast(bard, "bardic-music", { action: "Inspire courage", allies: [ally] });
  expect(linesOf(ally).map(({ attack, damage }) => [attack.total, damage.total])).toEqual([[3, 2]]);
});
