import { describe, expect, test } from "vitest";
import { entry } from "../../../test/support/entries.ts";
import { Game } from "../../../test/support/game.ts";
import { couldSummon } from "../companions/summons.ts";
import { dueSince } from "../resolve/upkeep.ts";
import { missChance } from "../creature/defence.ts";
import { speeds } from "../creature/movement.ts";
import { traitsOf } from "./plan.ts";

/** Unset dice show half their size, so a d20 is 10 and a d6 is 3. A sorcerer's save DC is 15 + the spell's level. */

const RICH = { stored: { money: { gp: 100_000 } } };
const tough = (game, stored = {}, items = ["longsword"]) =>
  game.add({ levels: { fighter: 10 }, items, stored: { modifiers: [{ stat: "hp", value: 500 }], ...stored } });
const outsider = (game, count, subtypes = ["extraplanar"]) =>
  game.add({ npc: { creatureType: "outsider", subtypes, hitDice: { count } } });
const lost = (game, uuid) => game.get(uuid).hp.max - game.get(uuid).hp.value;
const has = (game, uuid, condition) => game.get(uuid).conditions.has(condition);
const held = (game, uuid) => game.cups(uuid)[2];

describe("an aura answers a melee hit by its opposite alone", () => {
  async function strike(slug, alignment) {
    const game = new Game();
    const [pip, foe] = [game.sorcerer(16, [slug]), tough(game, { alignment })];
    await game.cast(pip, slug);
    await game.attack(foe, "longsword", [pip]);
    return { game, foe };
  }

  test("cloak of chaos confuses for a round", async () => {
    const { game, foe } = await strike("cloak-of-chaos", "ln");
    expect(has(game, foe, "confused")).toBe(true);
    game.time += 6;
    expect(has(game, foe, "confused")).toBe(false);
  });

  test("shield of law slows", async () => {
    const { game, foe } = await strike("shield-of-law", "cn");
    expect([game.get(foe).ac.total, game.get(foe).has("halfSpeed")]).toEqual([9, true]);
  });

  test.each([
    ["ng", 7],
    ["n", 10],
  ])("unholy aura leaves a %s attacker with Strength %i", async (alignment, score) => {
    const { game, foe } = await strike("unholy-aura", alignment);
    expect(game.get(foe).abilities.str.total).toBe(score);
  });
});

test("banishment expels 2 Hit Dice a level, and only the extraplanar", async () => {
  const game = new Game();
  const pip = game.sorcerer(14, ["banishment"]);
  const foes = [outsider(game, 14), outsider(game, 14), outsider(game, 15)];
  await game.cast(pip, "banishment", { foes });
  const native = outsider(game, 2, ["native"]);
  await game.cast(pip, "banishment", { foes: [native] });
  expect([...foes, native].map((uuid) => has(game, uuid, "banished"))).toEqual([true, true, false, false]);
});

test("dismissal's DC gains the caster's level and loses the target's Hit Dice", async () => {
  const game = new Game();
  const [pip, foe] = [game.sorcerer(10, ["dismissal"]), outsider(game, 6)];
  await game.cast(pip, "dismissal", { foes: [foe] });
  const [receipt] = Object.values(game.ledgers.get(foe));
  expect([receipt.checks[0].against, has(game, foe, "banished")]).toEqual([15 + 4 + 10 - 6, true]);
});

test("true strike passes concealment on its one attack, and no later one", async () => {
  const game = new Game();
  const pip = game.sorcerer(12, ["true-strike", "dagger"]);
  const foe = game.add({ levels: { fighter: 9 }, modifiers: [{ stat: "missChance", value: 50 }] });
  await game.cast(pip, "true-strike");
  const card = await game.attack(pip, "dagger", [foe], { full: true });
  expect(card.rows[0].strikes.map(({ attack }) => attack.hit)).toEqual([true, false]);
});

test("a storm of vengeance leaves its victims deaf when it is let go", async () => {
  const game = new Game();
  const [pip, foe] = [game.sorcerer(18, ["storm-of-vengeance"]), game.add({ levels: { fighter: 2 } })];
  await game.cast(pip, "storm-of-vengeance", { foes: [foe] });
  game.dismiss(pip, "storm-of-vengeance");
  expect(has(game, foe, "deafened")).toBe(true);
  game.time += 60;
  expect(dueSince(game.book(foe), { time: 0, combats: {} })).toEqual([]);
});

test.each([
  ["insect-plague", 10, 3],
  ["creeping-doom", 14, 7],
])("%s at caster level %i brings %i swarms", async (slug, level, count) => {
  const game = new Game();
  const pip = game.sorcerer(level, [slug]);
  const { id } = await game.cast(pip, slug);
  const { summoned } = game.ledgers.get(pip)[id];
  expect([summoned.count, await couldSummon(entry(slug).system, summoned)]).toEqual([count, true]);
});

test("dispel evil outlasts a missed touch, and ends as it sends a fiend home", async () => {
  const game = new Game();
  const [pip, foe] = [game.sorcerer(12, ["dispel-evil"]), outsider(game, 4, ["evil", "extraplanar"])];
  const card = await game.cast(pip, "dispel-evil");
  game.faces = [1];
  await game.follow(card, "Touch attack", [foe]);
  expect(held(game, pip)).toBe(5);
  await game.follow(card, "Send home after a hit", [foe]);
  expect([has(game, foe, "banished"), held(game, pip), game.get(pip).standing.running]).toEqual([true, 0, []]);
});

test("a maze gives its victim back after 10 minutes", async () => {
  const game = new Game();
  const [pip, foe] = [game.sorcerer(16, ["maze"]), tough(game)];
  await game.cast(pip, "maze", { foes: [foe] });
  game.time += 594;
  expect(has(game, foe, "banished")).toBe(true);
  game.time += 6;
  expect(has(game, foe, "banished")).toBe(false);
});

test("a glyph of warding fires once, for 1d8 per two levels", async () => {
  const game = new Game();
  const [pip, foe] = [game.sorcerer(8, ["glyph-of-warding"], RICH), tough(game)];
  const card = await game.cast(pip, "glyph-of-warding");
  await game.sequel(card, [foe]);
  expect([lost(game, foe), game.sequels(card)]).toEqual([4 * 4, []]);
});

test("fog gives 20% within 5 feet and 50% beyond, even against true seeing", async () => {
  const game = new Game();
  const [pip, foe] = [game.sorcerer(12, ["fog-cloud", "true-seeing"], RICH), tough(game)];
  await game.cast(pip, "true-seeing");
  await game.sequel(await game.cast(pip, "fog-cloud"), [foe]);
  const chance = (distance) => missChance(game.get(pip), game.get(foe), { distance });
  expect([chance(5), chance(10)]).toEqual([20, 50]);
  game.dismiss(pip, "fog-cloud", true);
  expect(chance(10)).toBe(0);
});

test("in an antimagic field nobody casts, and no spell lands", async () => {
  const game = new Game();
  const [pip, foe] = [game.sorcerer(12, ["antimagic-field", "shield"]), game.sorcerer(9, ["magic-missile"])];
  await game.cast(pip, "antimagic-field");
  await game.cast(foe, "magic-missile", { foes: [pip] });
  expect([lost(game, pip), (await game.cast(pip, "shield")).code]).toEqual([0, "cannot-cast"]);
});

test("an overwhelming aura stuns a good caster of detect evil for a round, and ends the spell", async () => {
  const game = new Game();
  const pip = game.sorcerer(4, ["detect-evil"], { stored: { alignment: "ng" } });
  await game.sequel(await game.cast(pip, "detect-evil"), [pip]);
  expect([has(game, pip, "stunned"), held(game, pip)]).toEqual([true, 0]);
  game.time += 6;
  expect(has(game, pip, "stunned")).toBe(false);
});

test("a symbol of stunning stuns 150 hit points in all", async () => {
  const game = new Game();
  const pip = game.sorcerer(14, ["symbol-of-stunning"], RICH);
  const foes = [100, 60, 50].map((hp, i) => {
    const uuid = game.add({ levels: { fighter: 1 }, stored: { modifiers: [{ stat: "hp", value: hp - 10 }] } });
    game.feet.set(uuid, 5 + 5 * i);
    return uuid;
  });
  await game.cast(pip, "symbol-of-stunning", { foes });
  expect(foes.map((uuid) => has(game, uuid, "stunned"))).toEqual([true, false, true]);
});

test.each([
  ["symbol-of-insanity", "confused"],
  ["grease", "prone"],
])("%s leaves its victim %s after it has gone", async (slug, condition) => {
  const game = new Game();
  const [pip, foe] = [game.sorcerer(16, [slug], RICH), tough(game)];
  const card = await game.cast(pip, slug, { foes: [foe] });
  game.dismiss(pip, slug, true);
  expect([game.sequels(card), has(game, foe, condition)]).toEqual([[], true]);
});

test("mind fog clings for 2d6 rounds to one who leaves it", async () => {
  const game = new Game();
  const [pip, foe] = [game.sorcerer(10, ["mind-fog"]), tough(game)];
  await game.follow(await game.cast(pip, "mind-fog", { foes: [foe] }), "A victim leaves", [foe]);
  game.time += 5 * 6;
  expect(game.get(foe).saves.will.total).toBe(3 - 10);
  game.time += 6;
  expect(game.get(foe).saves.will.total).toBe(3);
});

test("a day of defying a geas deals 3d6 whatever the save, and sickens on a failure", async () => {
  const game = new Game();
  const [pip, foe] = [game.sorcerer(12, ["geas-quest"]), tough(game)];
  const card = await game.cast(pip, "geas-quest", { foes: [foe] });
  const day = async (save) => {
    game.faces = [3, 3, 3, save];
    await game.sequel(card, [foe]);
    return [lost(game, foe), has(game, foe, "sickened")];
  };
  expect([await day(20), await day(1)]).toEqual([
    [9, false],
    [18, true],
  ]);
});

test("removing a lesser geas lifts its penalties too", async () => {
  const game = new Game();
  const [pip, foe] = [game.sorcerer(12, ["geas-lesser", "remove-curse"]), game.add({ levels: { fighter: 3 } })];
  await game.sequel(await game.cast(pip, "geas-lesser", { foes: [foe] }), [foe], { amount: 2 });
  expect(game.get(foe).abilities.str.total).toBe(6);
  await game.cast(pip, "remove-curse", { allies: [foe] });
  expect(game.get(foe).abilities.str.total).toBe(10);
});

test("a summoned swarm stays for 2 rounds after concentration stops", async () => {
  const game = new Game();
  const pip = game.sorcerer(4, ["summon-swarm"]);
  const card = await game.cast(pip, "summon-swarm");
  expect(game.ledgers.get(pip)[card.id].summoned).toMatchObject({ creature: "bat-swarm", count: 1 });
  game.dismiss(pip, "summon-swarm");
  game.time += 6;
  expect(held(game, pip)).toBe(2);
  game.time += 6;
  expect(held(game, pip)).toBe(0);
});

test.each([
  ["consecrate", "plain", 3],
  ["consecrate", "own-shrine", 6],
  ["desecrate", "plain", -3],
  ["desecrate", "own-shrine", -6],
])("%s on %s ground gives %i on turning checks for a round", async (slug, ground, bonus) => {
  const game = new Game();
  const [pip, cleric] = [game.sorcerer(4, [slug], RICH), tough(game)];
  await game.follow(await game.cast(pip, slug, { choices: { ground } }), "Someone turns undead here", [cleric]);
  expect(game.get(cleric).stat("turnCheck", { tags: ["power:turn-undead"] }).total).toBe(bonus);
  game.time += 6;
  expect(game.get(cleric).stat("turnCheck", { tags: ["power:turn-undead"] }).total).toBe(0);
});

test("Spell Focus counts once toward dismissal's DC", () => {
  const game = new Game();
  const pip = game.sorcerer(10, ["dismissal", entry("spell-focus", { choice: "abjuration" })]);
  const { level, dc } = game.plan(pip, "dismissal");
  expect(dc).toBe(10 + level + 5 + 1 + 10);
});

test("a symbol spares its maker", async () => {
  const game = new Game();
  const [pip, foe] = [game.sorcerer(14, ["symbol-of-weakness"], RICH), tough(game)];
  await game.cast(pip, "symbol-of-weakness", { foes: [foe], allies: [pip] });
  expect([pip, foe].map((uuid) => game.get(uuid).abilities.str.total)).toEqual([10, 1]);
});

test("summoning a lawful evil rat is a lawful and evil spell", () => {
  const spell = entry("summon-monster-i");
  const traits = traitsOf({ spell }, spell.system.actions[0], "fiendish-dire-rat");
  expect(traits).toEqual(expect.arrayContaining(["lawful", "evil"]));
});

test.each([
  ["changestaff", ["animate-trees"]],
  ["liveoak", undefined],
])("%s brings a treant that Augment Summoning leaves alone", async (slug, without) => {
  const game = new Game();
  const pip = game.sorcerer(14, [slug, "augment-summoning"]);
  const { id } = await game.cast(pip, slug);
  const { summoned } = game.ledgers.get(pip)[id];
  expect([summoned.creature, summoned.count, summoned.augment, summoned.without]).toEqual(["treant", 1, 0, without]);
});

test("a sound burst hurts the undead, though it can't stun them", async () => {
  const game = new Game();
  const ghoul = game.add({ npc: { creatureType: "undead", hitDice: { count: 4 } } });
  await game.cast(game.sorcerer(4, ["sound-burst"]), "sound-burst", { foes: [ghoul] });
  expect([lost(game, ghoul), has(game, ghoul, "stunned")]).toEqual([4, false]);
});

test.each(["solid-fog", "plant-growth"])("%s slows a man to 5 ft", async (slug) => {
  const game = new Game();
  const foe = game.brute();
  await game.cast(game.sorcerer(8, [slug]), slug, { foes: [foe] });
  expect(speeds(game.get(foe)).land.total).toBe(5);
});

test("a foe may save against being enlarged, and a friend does not", async () => {
  const game = new Game();
  const [pip, foe, friend] = [game.sorcerer(4, ["enlarge-person"]), game.brute(), game.brute()];
  game.faces = [20, 20];
  await game.cast(pip, "enlarge-person", { foes: [foe] });
  await game.cast(pip, "enlarge-person", { allies: [friend] });
  expect([game.get(foe).size, game.get(friend).size]).toEqual(["medium", "large"]);
});

test.each([0, 1])("a teleport's mishap hurts its caster once, with %i passengers", async (count) => {
  const game = new Game();
  const [pip, friend] = [game.sorcerer(10, ["teleport"]), game.brute()];
  const card = await game.cast(pip, "teleport", { allies: count ? [friend] : [] });
  await game.follow(card, "Mishap", [count ? friend : pip]);
  expect([lost(game, pip), lost(game, friend)]).toEqual([5, 5 * count]);
});

test("a second spell immunity takes the place of the first, and has to name a spell", async () => {
  const game = new Game();
  const pip = game.sorcerer(12, ["spell-immunity"]);
  const cast = (spells) => game.cast(pip, "spell-immunity", { choices: { spells } });
  await cast("web");
  await cast("sleep");
  expect([game.cups(pip), (await cast(",,")).code]).toEqual([[10, 4, 4], "no-spell-named"]);
});

test.each([
  ["dancing-lights", "metamagic-unfit"],
  ["slow", "metamagic-unfit"],
  ["time-stop", undefined],
  ["mirror-image", undefined],
])("empowering %s is refused as %s", (slug, code) => {
  const game = new Game();
  const pip = game.sorcerer(20, [slug, "empower-spell"]);
  expect(game.plan(pip, slug, { metamagic: ["empower-spell"], override: true }).code).toBe(code);
});
