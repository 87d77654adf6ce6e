import { expect, test } from "vitest";
import { entry } from "../../../test/support/entries.ts";
import { Game } from "../../../test/support/game.ts";
import { chooseRiders, ridersFor } from "../action/riders.ts";
import { checkTotal } from "../creature/checks.ts";
import { deriveCreature } from "../creature/derive.ts";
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

test("a rage leaves fatigue from its end to the end of the encounter, until level 17", async () => {
  const world = new Game({ rules: "mana" });
  const [young, tireless] = [16, 17].map((barbarian) => world.add({ levels: { barbarian } }));
  const tired = () => [young, tireless].map((uuid) => world.get(uuid).conditions.has("fatigued"));
  world.fight(young, tireless);
  const card = await world.cast(young, "rage");
  await world.cast(tireless, "rage");
  // Greater rage makes Constitution 16, for 3 + 3 rounds.
  world.nextTurn(2 * 6 - 1);
  expect(tired()).toEqual([false, false]);
  world.nextTurn(40);
  expect(tired()).toEqual([true, false]);
  world.undo(card);
  expect(tired()).toEqual([false, false]);
  await world.cast(young, "rage");
  world.dismiss(young, "rage");
  expect(tired()).toEqual([true, false]);
  world.combat = undefined;
  expect(tired()).toEqual([false, false]);
});

test("outside a combat, the fatigue after a rage lasts a minute", async () => {
  const world = new Game({ rules: "mana" });
  const barbarian = world.add({ levels: { barbarian: 1 } });
  await world.cast(barbarian, "rage");
  const strength = [29, 30, 89, 90].map((time) => Object.assign(world, { time }).get(barbarian).abilities.str.total);
  expect(strength).toEqual([14, 8, 8, 10]);
});

test("every song but a suggestion takes a use of Bardic Music", async () => {
  const bard = game.add({ levels: { bard: 15 } });
  const songs = ["inspire-competence", "inspire-greatness", "song-of-freedom", "inspire-heroics", "bardic-suggestion"];
  for (const song of songs) await game.cast(bard, song);
  expect(game.get(bard).powers.find(({ slug }) => slug === "bardic-music").uses.value).toBe(11);
  for (let i = 0; i < 11; i++) await game.cast(bard, "bardic-music", { action: "Countersong" });
  expect(game.plan(bard, "inspire-competence").code).toBe("no-uses");
});

test("a bard's spell can't be silent, and a sorcerer's can", () => {
  const silent = (levels) =>
    game.plan(game.add({ levels, abilities: { cha: 16 }, items: ["sleep", "silent-spell"] }), "sleep", {
      metamagic: ["silent-spell"],
    });
  expect([silent({ bard: 6 }).code, silent({ sorcerer: 6 }).cost]).toEqual(["metamagic-unfit", 4]);
});

test.each([
  [{ monk: 3 }, "stunning-fist-monk", 3],
  [{ monk: 2, fighter: 7 }, "stunning-fist-monk", 3],
  [{ monk: 5, fighter: 8 }, "stunning-fist", 7],
  [{ fighter: 8 }, "stunning-fist", 2],
])("%j with %s stuns %i times a day", (levels, feat, uses) => {
  const { powers } = game.get(game.add({ levels, items: [feat] }));
  expect(powers.find(({ slug }) => slug === feat).uses.max).toBe(uses);
});

test("a paladin's remove disease comes back on the seventh morning", async () => {
  const world = new Game({ rules: "mana" });
  const paladin = world.add({ levels: { paladin: 6 } });
  await world.cast(paladin, "cure-disease");
  const mornings = Array.from({ length: 7 }, () => {
    world.time += 16 * 3600;
    world.rest(paladin);
    return world.plan(paladin, "cure-disease").code;
  });
  expect(mornings).toEqual([...Array.from({ length: 6 }, () => "no-weekly-uses"), undefined]);
});

test("a specialist can tick +2 on Spellcraft", () => {
  const boxes = (school) => {
    const wizard = game.get(game.add({ levels: { wizard: 1 } }));
    const stored = { ...wizard.stored, preparation: { wizard: { school, barred: [], slots: [] } } };
    const { uuid, name, items, standing, settings } = wizard;
    const { parts } = checkTotal(deriveCreature({ uuid, name, items, standing, settings, stored }), "skill.spellcraft");
    return parts.filter(({ state }) => state === "optional").map(({ value }) => value);
  };
  expect([boxes("illusion"), boxes("none")]).toEqual([[2], []]);
});
