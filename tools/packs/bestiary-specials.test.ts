import { expect, test } from "vitest";
import { missChance } from "../../src/rules/creature/defence.ts";
import { Game } from "../../test/support/game.ts";
import { readActor } from "./actors.ts";
import { bySlug, Catalogue } from "./catalogue.ts";
import { heldItems, toData } from "./held.ts";
import { readItem } from "./items.ts";
import { buildMonster } from "./monsters.ts";
import { Faults, readSources } from "./source.ts";

const faults = new Faults();
const items = ["classes", "feats", "domains", "spells", "equipment"]
  .flatMap((pack) => readSources(`packs/${pack}`, faults))
  .flatMap((source) => readItem(source, faults) ?? []);
const catalogue = new Catalogue(
  bySlug(items, ({ system }) => system.slug, faults),
  new Map(),
);
const sources = readSources("packs/bestiary", faults);

function spawn(game, slug, toggles) {
  const source = sources.find(({ data }) => data.slug === slug);
  const [actor, context] = [readActor(source, faults), { catalogue, faults }];
  const npc = buildMonster(actor, actor.printed, heldItems(actor, context), context);
  return game.add({ npc: npc.system, items: npc.items.flatMap(toData), toggles });
}

/** A fighter who hits on the 10 that a d20 shows here, and fails every save. Other dice show half their size too. */
const hero = (game) =>
  game.add({
    levels: { fighter: 20 },
    items: ["longsword", "longspear", "mace-heavy"],
    modifiers: [
      { stat: "attack", value: 20 },
      { stat: "save", value: -20 },
      { stat: "lethalUnarmed" },
      { stat: "dr.none", value: 5 },
    ],
  });

const lost = (game, uuid) => game.get(uuid).hp.max - game.get(uuid).hp.value;

/** One blow: the damage that each side takes, and the DCs of the saves that come back. */
async function blow(slug, weapon, toggles) {
  const game = new Game();
  const [fighter, monster] = [hero(game), spawn(game, slug, toggles)];
  const { rows } = await game.attack(fighter, weapon, [monster]);
  const answers = rows.find(({ uuid }) => uuid === fighter)?.strikes ?? [];
  return { dealt: lost(game, monster), taken: lost(game, fighter), dcs: answers.flatMap(({ save }) => save?.dc ?? []) };
}

test.each([
  ["remorhaz", "unarmed-strike", 24, []],
  ["remorhaz", "longsword", 0, [18]],
  ["frost-worm", "unarmed-strike", 4, []],
  ["frost-worm", "longsword", 0, []],
  ["thoqqua", "unarmed-strike", 6, []],
  ["babau", "unarmed-strike", 4, [18]],
  ["delver", "unarmed-strike", 6, [22]],
  ["delver", "longsword", 0, [22]],
  ["barbed-devil-hamatula", "longsword", 10, []],
  ["barbed-devil-hamatula", "longspear", 0, []],
  ["fire-elemental-small", "unarmed-strike", 2, [11]],
  ["fire-elemental-elder", "unarmed-strike", 8, [26]],
  ["magmin", "longsword", 0, [12]],
  ["mimic", "longsword", 0, [16]],
  ["gray-ooze", "longsword", 0, [16]],
  ["black-pudding", "longsword", 0, [21]],
  ["elder-black-pudding", "longsword", 0, [29]],
])("a %s hit by %s answers with %i damage and saves at %j", async (slug, weapon, taken, dcs) => {
  expect(await blow(slug, weapon)).toMatchObject({ taken, dcs });
});

test("a blade does half to a swarm of rats and a mace all, and neither hurts spiders", async () => {
  expect((await blow("rat-swarm", "longsword")).dealt).toBe(2);
  expect((await blow("rat-swarm", "mace-heavy")).dealt).toBe(4);
  expect((await blow("spider-swarm", "mace-heavy")).dealt).toBe(0);
});

test("an animated object has the hardness that it is set to", async () => {
  expect((await blow("animated-object-large", "longsword")).dealt).toBe(4);
  expect((await blow("animated-object-large", "longsword", { "hardness-and-speed": 2 })).dealt).toBe(2);
});

test("a nightmare's smoke conceals it at 5 feet and hides it at 10", () => {
  const game = new Game();
  const [fighter, nightmare] = [game.get(hero(game)), game.get(spawn(game, "nightmare"))];
  expect([5, 10].map((distance) => missChance(fighter, nightmare, { tags: ["melee"], distance }))).toEqual([20, 50]);
});

test("displacement fools a vrock, but not those that have true seeing", async () => {
  const game = new Game();
  const mage = game.sorcerer(6, ["displacement"]);
  await game.cast(mage, "displacement");
  const chance = (slug) => missChance(game.get(spawn(game, slug)), game.get(mage), { tags: ["melee"] });
  expect(["vrock", "balor", "erinyes", "angel-solar"].map(chance)).toEqual([50, 0, 0, 0]);
});

test("magic missile hurts a will-o'-wisp, and a fireball doesn't", async () => {
  const game = new Game();
  const [mage, wisp] = [game.sorcerer(9, ["magic-missile", "fireball"]), spawn(game, "will-o-wisp")];
  await game.cast(mage, "fireball", { foes: [wisp] });
  expect(lost(game, wisp)).toBe(0);
  await game.cast(mage, "magic-missile", { foes: [wisp] });
  expect(lost(game, wisp)).toBe(15);
});

test.each([
  ["minotaur", []],
  ["ogre", ["maze"]],
  ["will-o-wisp", ["maze"]],
])("maze leaves the %s under %j", async (slug, running) => {
  const game = new Game();
  const monster = spawn(game, slug);
  await game.cast(game.sorcerer(18, ["maze"]), "maze", { foes: [monster] });
  expect(game.get(monster).standing.running.map(({ entry }) => entry.slug)).toEqual(running);
});

test("acid breath doesn't hurt a clay golem, and 22 points of it heal 7", async () => {
  const game = new Game();
  const golem = spawn(game, "clay-golem");
  await game.cast(spawn(game, "black-dragon-adult"), "breath-weapon", { foes: [golem] });
  expect(lost(game, golem)).toBe(0);
  await game.cast(golem, "immunity-to-magic", { action: 1, allies: [golem] });
  expect(lost(game, golem)).toBe(18);
  await game.cast(golem, "immunity-to-magic", { action: 0, choices: { count: 22 } });
  expect(lost(game, golem)).toBe(11);
});

test("stone to flesh takes away a stone golem's damage reduction and immunity to magic", async () => {
  expect((await blow("stone-golem", "longsword")).dealt).toBe(0);
  expect((await blow("stone-golem", "longsword", { softened: 1 })).dealt).toBe(4);
  const game = new Game();
  const golems = [0, 1].map((softened) => spawn(game, "stone-golem", { softened }));
  for (const golem of golems) await game.cast(game.sorcerer(1, ["magic-missile"]), "magic-missile", { foes: [golem] });
  expect(golems.map((golem) => lost(game, golem))).toEqual([0, 3]);
});
