import { describe, expect, test } from "vitest";
import { Game } from "../../../test/support/game.ts";
import { missChance } from "../creature/defence.ts";

/** Unset dice show half their size, so a d20 is 10 and a d6 is 3. The caster's Charisma is 20. */

const TOUGH = { modifiers: [{ stat: "hp", value: 500 }] };

function table(level, spells, foe = { levels: { fighter: 10 } }) {
  const game = new Game();
  const pip = game.sorcerer(level, spells, { stored: { ...TOUGH, money: { gp: 10_000 }, xp: 1e6 } });
  return { game, pip, foe: game.add({ stored: TOUGH, ...foe }) };
}
const lost = (game, uuid) => game.get(uuid).hp.max - game.get(uuid).hp.value;
const has = (game, uuid, condition) => game.get(uuid).conditions.has(condition);

function follow(game, card, name, targets, amount) {
  const { index } = game.sequels(card).find(({ volley }) => volley.action.name === name);
  return game.sequel(card, targets, { index, amount });
}

describe.each(["blasphemy", "dictum", "holy-word", "word-of-chaos"])("%s at caster level 14", (slug) => {
  async function banishes({ plane = "home-plane", subtypes = ["extraplanar"], count = 14 } = {}) {
    const { game, pip, foe } = table(14, [slug], { npc: { creatureType: "outsider", subtypes, hitDice: { count } } });
    await game.cast(pip, slug, { foes: [foe], choices: { plane } });
    const saves = Object.values(game.ledgers.get(foe)).flatMap(({ checks = [] }) => checks);
    return [has(game, foe, "banished"), ...saves.map(({ against }) => against)];
  }

  test("banishes the extraplanar, who save at −4", async () => {
    expect(await banishes()).toEqual([true, 10 + 7 + 5 + 4]);
  });

  test.each([{ plane: "another-plane" }, { subtypes: [] }, { count: 15 }])("does not with %j", async (given) => {
    expect(await banishes(given)).toEqual([false]);
  });
});

test("sunbeam has a beam for every three levels, and its blindness outlasts it", async () => {
  const { game, pip, foe } = table(14, ["sunbeam"]);
  const card = await game.cast(pip, "sunbeam", { foes: [foe] });
  for (let beam = 2; beam <= 4; beam++) await game.sequel(card, [foe]);
  game.time += 3600;
  expect([lost(game, foe), has(game, foe, "blinded"), game.get(pip).pool.held]).toEqual([4 * 12, true, 0]);
});

test("a wall of fire's heat is 2d4 nearby and 1d4 farther off, doubled for the undead", async () => {
  const { game, pip, foe } = table(8, ["wall-of-fire"]);
  const ghoul = game.add({ npc: { creatureType: "undead", hitDice: { count: 10 } } });
  const wall = await game.cast(pip, "wall-of-fire");
  await follow(game, wall, "Heat within 10 ft", [foe, ghoul]);
  expect([lost(game, foe), lost(game, ghoul)]).toEqual([4, 8]);
  await follow(game, wall, "Heat from 10 to 20 ft", [foe, ghoul]);
  expect([lost(game, foe), lost(game, ghoul)]).toEqual([6, 12]);
});

test("darkness gives a 20% miss chance, also to a latecomer, until it ends", async () => {
  const { game, pip, foe } = table(4, ["darkness"]);
  const chances = () => [missChance(game.get(foe), game.get(pip)), missChance(game.get(pip), game.get(foe))];
  const card = await game.cast(pip, "darkness");
  expect(chances()).toEqual([20, 0]);
  await game.sequel(card, [foe]);
  expect(chances()).toEqual([20, 20]);
  game.dismiss(pip, "darkness");
  expect(chances()).toEqual([0, 0]);
});

test("faerie fire undoes displacement", async () => {
  const { game, pip, foe } = table(6, ["displacement", "faerie-fire"]);
  await game.cast(pip, "displacement", { allies: [foe] });
  expect(missChance(game.get(pip), game.get(foe))).toBe(50);
  await game.cast(pip, "faerie-fire", { foes: [foe] });
  expect(missChance(game.get(pip), game.get(foe))).toBe(0);
});

test("spike stones deal 1d8 for each 5 feet, and the lameness outlasts them", async () => {
  const { game, pip, foe } = table(8, ["spike-stones"]);
  await follow(game, await game.cast(pip, "spike-stones"), "Walk through", [foe], 3);
  game.dismiss(pip, "spike-stones");
  expect([lost(game, foe), game.get(foe).has("halfSpeed")]).toEqual([12, true]);
  game.time += 24 * 3600;
  expect(game.get(foe).has("halfSpeed")).toBe(false);
});

test("being thrown out of the stone deals 5d6 and ends meld into stone", async () => {
  const { game, pip } = table(6, ["meld-into-stone"]);
  await follow(game, await game.cast(pip, "meld-into-stone"), "Thrown out", [pip]);
  expect([lost(game, pip), game.get(pip).pool.held]).toEqual([15, 0]);
});

test("ghoul touch's stench sickens for as long as the paralysis lasts", async () => {
  const { game, pip, foe } = table(4, ["ghoul-touch"], { levels: { fighter: 1 } });
  const near = game.add({ levels: { fighter: 1 } });
  await follow(game, await game.cast(pip, "ghoul-touch", { foes: [foe] }), "Stench", [near, pip]);
  expect([has(game, near, "sickened"), has(game, pip, "sickened")]).toEqual([true, false]);
  game.time += (3 + 2) * 6;
  expect(has(game, near, "sickened")).toBe(false);
});

test("a mark of justice does nothing until it is triggered", async () => {
  const { game, pip, foe } = table(10, ["mark-of-justice"]);
  const mark = await game.cast(pip, "mark-of-justice", { foes: [foe], choices: { curse: "str" } });
  expect(game.get(foe).abilities.str.total).toBe(10);
  await follow(game, mark, "Trigger the curse", [foe]);
  expect(game.get(foe).abilities.str.total).toBe(4);
});

test("a hypnotic pattern fascinates for 2 rounds after concentration stops", async () => {
  const { game, pip, foe } = table(4, ["hypnotic-pattern"], { levels: { fighter: 1 } });
  await game.cast(pip, "hypnotic-pattern", { foes: [foe] });
  game.dismiss(pip, "hypnotic-pattern");
  game.time += 6;
  expect(has(game, foe, "fascinated")).toBe(true);
  game.time += 6;
  expect(has(game, foe, "fascinated")).toBe(false);
});

test.each(["transformation", "gaseous-form"])("%s stops an ordinary casting", async (slug) => {
  const { game, pip, foe } = table(12, [slug, "magic-missile"]);
  await game.cast(pip, slug);
  await game.cast(pip, "magic-missile", { foes: [foe] });
  expect(lost(game, foe)).toBe(0);
  game.dismiss(pip, slug, true);
  await game.cast(pip, "magic-missile", { foes: [foe] });
  expect(lost(game, foe)).toBe(15);
});

test("a Medium shillelagh deals 2d6 + 1", async () => {
  const { game, pip, foe } = table(2, ["shillelagh", "club"]);
  await game.cast(pip, "shillelagh");
  game.faces = [15, 6, 5];
  await game.attack(pip, "club", [foe]);
  expect(lost(game, foe)).toBe(12);
});

test("two wishes in a row give an inherent bonus of +2", async () => {
  const { game, pip } = table(18, ["wish"]);
  for (const count of [1, 2]) {
    await game.cast(pip, "wish", { action: "Raise an ability", choices: { ability: "str", count } });
    game.rest(pip);
  }
  expect(game.get(pip).abilities.str.total).toBe(12);
});

describe("what outlasts its spell", () => {
  test.each([
    ["eyebite", "sickened", 180 * 60],
    ["stinking-cloud", "nauseated", 3 * 6],
    ["symbol-of-fear", "panicked", 18 * 6],
    ["symbol-of-sleep", "asleep", 90 * 60],
    ["symbol-of-stunning", "stunned", 3 * 6],
    ["prismatic-wall", "blinded", 4 * 6],
    ["prismatic-sphere", "blinded", 40 * 60],
    ["scintillating-pattern", "confused", 6 * 6],
  ])("%s leaves its victim so for its own time", async (slug, condition, seconds) => {
    const { game, pip, foe } = table(18, [slug], { levels: { fighter: 4 }, stored: {} });
    await game.cast(pip, slug, { foes: [foe] });
    // The first only stops the concentration of a spell that lingers.
    for (const _ of [1, 2]) game.dismiss(pip, slug, true);
    game.time = seconds - 1;
    expect(game.dismiss(pip, slug, true).code).toBe("not-running");
    expect(has(game, foe, condition)).toBe(true);
    game.time = seconds;
    expect(has(game, foe, condition)).toBe(false);
  });

  test.each([
    ["earthquake", "Open ground"],
    ["gust-of-wind", 0],
    ["hideous-laughter", 0],
  ])("%s leaves its victim prone, and nothing more", async (slug, action) => {
    const { game, pip, foe } = table(16, [slug], { levels: { fighter: 1 }, items: ["halfling"] });
    await game.cast(pip, slug, { foes: [foe], action });
    game.time += 600;
    const left = game.get(foe).standing.running.flatMap(({ modifiers }) => modifiers);
    expect(left).toEqual([{ stat: "condition.prone" }]);
  });

  test.each(["spike-growth", "spike-stones"])(
    "%s spares one who stands, and lames a walker for a day",
    async (slug) => {
      const { game, pip, foe } = table(8, [slug]);
      const card = await game.cast(pip, slug, { foes: [foe] });
      expect([game.lost(foe), game.get(foe).has("halfSpeed")]).toEqual([0, false]);
      await game.follow(card, "Walk through", [foe], 1);
      game.time = 23 * 3600;
      expect(game.get(foe).has("halfSpeed")).toBe(true);
      game.time = 24 * 3600;
      expect(game.get(foe).has("halfSpeed")).toBe(false);
    },
  );
});

test.each([
  ["earthquake", 21],
  ["storm-of-vengeance", 25],
])("%s calls for Concentration at DC %i to cast a 1st-level spell", async (slug, dc) => {
  const { game, pip } = table(18, [slug]);
  const foe = game.sorcerer(10, ["mage-armor"], { stored: TOUGH });
  await game.cast(pip, slug, { foes: [foe] });
  const { facts } = await game.cast(foe, "mage-armor");
  expect(facts.find(({ key }) => key === "distracted").data.dc).toBe(dc);
});
