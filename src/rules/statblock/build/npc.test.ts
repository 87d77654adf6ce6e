import { expect, test } from "vitest";
import { entry } from "../../../../test/support/entries.ts";
import { shelf } from "../../../../test/support/shelf.ts";
import { CLASSIC, SECTIONED } from "../../../../test/support/stat-blocks.ts";
import { missingPrerequisites } from "../../advance/prerequisites.ts";
import { makeCreature, makeRunning } from "../../testing.ts";
import { attackLines } from "../../weapons/attack-lines.ts";
import { compareFigures, differs } from "../compare.ts";
import { chooseFeats, FAVORITES, openFeats } from "../fill-feats.ts";
import { mapFigure } from "../map-figure.ts";
import { readStatBlock } from "../read/read.ts";
import { buildNpc } from "./npc.ts";

function made(text, more = {}) {
  const { block } = readStatBlock(text);
  const npc = buildNpc(block, shelf);
  const creature = makeCreature({ npc: npc.system, items: npc.items, ...more });
  const item = (slug) => npc.items.find(({ system }) => system.slug === slug);
  const swings = (slug) =>
    attackLines(creature, item(slug), { full: true }).map(({ attack, damage }) => [attack.total, damage.total]);
  return { ...npc, block, creature, item, swings };
}

test.each([CLASSIC, SECTIONED])("every printed figure is the derived one (%#)", (text) => {
  const { block, creature, attacks } = made(text);
  expect(compareFigures(block, creature, attacks).filter(differs)).toEqual([]);
});

test("only what the parts don't explain is kept as a difference", () => {
  // Will is +2 for six Hit Dice and +1 for Wisdom, but printed as +4.
  const { system } = made(CLASSIC);
  expect(system.hitDice).toEqual({ count: 6, die: 10, bab: "good", fort: "good", ref: "good", will: "poor" });
  const settled = system.modifiers.filter(({ stat }) =>
    /^(hp|fort|ref|will|initiative|attack|damage|grapple)$/.test(stat),
  );
  expect(settled).toMatchObject([{ stat: "will", value: 1 }]);
});

test("bull's strength and a condition change a monster as they would a character", () => {
  expect(made(CLASSIC).swings("bite")).toEqual([
    [11, 5],
    [5, 2],
    [5, 2],
  ]);
  const running = [makeRunning("bulls-strength", [{ stat: "str", value: 4, type: "enhancement" }])];
  expect(made(CLASSIC, { standing: { running } }).swings("bite")).toEqual([
    [13, 7],
    [7, 3],
    [7, 3],
  ]);
  const { creature } = made(CLASSIC, { conditions: ["entangled"] });
  expect([creature.ac.total, creature.ac.flatFooted, creature.saves.ref.total]).toEqual([15, 15, 5]);
});

test("classes, gear and spells come from the compendia, and what does not is listed", () => {
  const { system, creature, item, doubts } = made(SECTIONED);
  expect(system.hitDice.count).toBe(0);
  expect(item("chain-shirt").system).toMatchObject({ enhancement: 1, equipped: true });
  expect(item("weapon-focus").system.choice).toBe("longsword");
  expect(item("bolts-crossbow").system.quantity).toBe(20);
  expect(creature.pool).toMatchObject({ max: 6, rate: 1 });
  expect(doubts).toEqual([{ kind: "unknown", field: "gear", text: "a sealed letter" }]);
});

test("spell-like abilities name their spells, and give no pool", () => {
  const { creature, item } = made(CLASSIC);
  expect(item("spell-like-abilities").system.grants.map(({ spell }) => spell)).toEqual([
    "obscuring-mist",
    "invisibility-greater",
    "fear",
  ]);
  expect(creature.pool.max).toBe(0);
});

test("natural weapons printed as alternatives don't strike together", () => {
  const { swings } = made(CLASSIC.replace("and 2 claws +5 melee (1d6+2/×3)", "or tail slap +10 melee (2d6+7)"));
  expect([swings("bite"), swings("tail-slap")]).toEqual([[[11, 5]], [[10, 7]]]);
});

test("its figure has its space and its darkvision", () => {
  expect(mapFigure(made(CLASSIC).creature)).toEqual({
    width: 2,
    height: 2,
    sight: { enabled: true, range: 90, visionMode: "darkvision" },
  });
});

const favorites = Object.keys(FAVORITES).map((slug) => entry(slug));

test("six Hit Dice and three feats leave three open, a bonus feat aside, and each choice is legal", () => {
  const { creature, system, items } = made(CLASSIC);
  const chosen = chooseFeats(creature, favorites);
  expect(chosen.map((feat) => feat.system.slug)).toEqual(["multiattack", "power-attack", "iron-will"]);
  const grown = makeCreature({ npc: system, items: [...items, ...chosen] });
  expect([openFeats(grown), chosen.flatMap((feat) => missingPrerequisites(grown, feat))]).toEqual([[], []]);
});

test("a mindless creature is owed no feats, and under Mana this one has its three", () => {
  expect(openFeats(made(CLASSIC.replace("Int 6", "Int —")).creature)).toEqual([]);
  expect(openFeats(made(CLASSIC, { settings: { rules: "mana" } }).creature)).toEqual([]);
});
