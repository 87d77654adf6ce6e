import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { entry, slugsIn } from "../../../test/support/entries.ts";
import { Game } from "../../../test/support/game.ts";
import { openChoices } from "../advance/open-choices.ts";
import { slotsOf } from "../advance/slots.ts";
import { skillRanks } from "../creature/ranks.ts";
import { makeCreature } from "../testing.ts";
import { asMaster, lentSkills } from "./familiar.ts";
import { withLists } from "./lists.ts";
import { FALLEN, keepsCreatures, markFor } from "./presence.ts";
import { roomBeside } from "./room.ts";
import { asSummoned, templateAbilities, withTemplate } from "./templates.ts";

const listOf = (slug) => withLists(entry(slug).system.actions[0], entry);

test("every summoning list and familiar names a creature of the bestiary, and no option twice", () => {
  const bestiary = new Set(readdirSync("packs/bestiary", { recursive: true }).map((path) => basename(path, ".yaml")));
  const spells = slugsIn("spells").filter((slug) => /^summon-(monster|natures-ally)-/.test(slug));
  const familiars = slugsIn("feats").flatMap((slug) => entry(slug).system.familiar || []);
  expect([spells.length, familiars.length]).toEqual([18, 10 + 6]);
  const named = spells.flatMap((slug) => listOf(slug).summon.creatures.map(({ creature }) => creature));
  expect([...named, ...familiars].filter((slug) => !bestiary.has(slug))).toEqual([]);
  for (const { choice } of spells.map(listOf)) expect(new Set(choice.options).size).toBe(choice.options.length);
});

test("a spell offers one of its level, 1d3 of the level below and 1d4+1 of any lower", () => {
  const counts = Object.fromEntries(
    listOf("summon-monster-iii").summon.creatures.map(({ name, count = 1 }) => [name, count]),
  );
  expect(counts).toMatchObject({ "Hell Hound": 1, "Fiendish Wolf": "1d3", "Celestial Dog": "1d4+1" });
  expect(counts).not.toHaveProperty("Howler");
});

test.each([
  [3, 5, 0, 8, 1],
  [4, 5, 5, 9, 2],
  [8, 10, 5, 13, 3],
  [12, 10, 10, 17, 3],
  [22, 10, 10, 25, 3],
])("a templated creature of %i Hit Dice", (count, resistance, reduction, sr, cr) => {
  const base = makeCreature({ npc: { creatureType: "vermin", hitDice: { count }, cr: 1 }, abilities: { int: null } });
  for (const [template, alignment, resists] of [
    ["celestial", "ng", [resistance, resistance, resistance, 0]],
    ["fiendish", "ne", [0, resistance, 0, resistance]],
  ]) {
    const made = makeCreature({
      npc: withTemplate(base.stored, template),
      items: templateAbilities(template).map((slug) => entry(slug)),
    });
    const stats = ["resist.acid", "resist.cold", "resist.electricity", "resist.fire", "dr.magic", "sr"];
    expect(stats.map((stat) => made.stat(stat).total)).toEqual([resists, reduction, sr].flat());
    expect(made.stored).toMatchObject({ creatureType: "magical-beast", alignment, cr });
    expect([made.abilities.int.total, made.bab, made.has("immune.mind-affecting")]).toEqual([3, base.bab, false]);
  }
});

test("a summoned creature is augmented, and gone at 0 hit points", () => {
  const npc = asSummoned(makeCreature({ npc: { hitDice: { count: 2 } } }).stored, { augment: 4 });
  const hurt = (damage) => makeCreature({ npc, standing: { wounds: { damage } } });
  expect([hurt(0).abilities.str.total, hurt(0).hp.max, hurt(12).health, hurt(13).health]).toEqual([
    14,
    13,
    "well",
    "dead",
  ]);
});

test("the last creature's fall moves the tokens to Used, until one stands again or a token is recovered", async () => {
  const game = new Game();
  const caster = game.sorcerer(4, ["summon-monster-i", "augment-summoning"]);
  const { id } = await game.cast(caster, "summon-monster-i", { foes: [game.sorcerer(1)] });
  const state = () => [game.book(caster), id, game.book(caster).ledger[id]];
  expect(state()[2]).toMatchObject({ targets: [], summoned: { creature: "dog", count: 1, augment: 4 } });
  game.write(caster, { [id]: { placed: true } });
  expect([markFor(...state(), 1), game.cups(caster)]).toEqual([undefined, [7, 0, 1]]);
  game.write(caster, { [id]: markFor(...state(), 0) });
  expect([state()[2].ended, game.cups(caster), markFor(...state(), 1)]).toEqual([FALLEN, [7, 1, 0], { ended: "" }]);
  game.recover(caster);
  expect(keepsCreatures(...state())).toBe(false);
});

test("figures are placed next to their anchor, on nobody, and on the anchor only if there is no room", () => {
  const anchor = { x: 5, y: 5, width: 1, height: 1 };
  const taken = [];
  for (let i = 0; i < 8; i++) taken.push(roomBeside(anchor, anchor, taken));
  expect(taken.map(({ x, y }) => `${x}${y}`).toSorted()).toEqual(["44", "45", "46", "54", "56", "64", "65", "66"]);
  const large = roomBeside(anchor, { width: 2, height: 2 }, taken);
  expect([large.x, large.y].some((start) => start === 2 || start === 7)).toBe(true);
  expect(roomBeside(anchor, anchor, [], () => undefined)).toEqual(anchor);
});

const CAT = {
  npc: {
    creatureType: "animal",
    size: "tiny",
    hitDice: { fort: "good", ref: "good" },
    skills: { hide: { points: { hd: 2 } } },
  },
  abilities: { str: 3, dex: 15, int: 2, wis: 12 },
};

test.each([
  [{ sorcerer: 1 }, { level: 1, bab: 0, ac: 15, int: 6, sr: 0, saves: [2, 4, 3] }],
  [
    { sorcerer: 3, fighter: 4 },
    { level: 7, bab: 5, ac: 16, int: 7, sr: 0, saves: [5, 4, 5] },
  ],
  [
    { sorcerer: 6, wizard: 5 },
    { level: 11, bab: 5, ac: 20, int: 11, sr: 16, saves: [3, 5, 10] },
  ],
])("the familiar of %o", (levels, expected) => {
  const master = makeCreature({ items: Object.entries(levels).map(([slug, count]) => entry(slug, { levels: count })) });
  const cat = makeCreature({ ...CAT, npc: { ...CAT.npc, master: asMaster(master) } });
  const saves = Object.values(cat.saves).map(({ total }) => total);
  expect({
    level: cat.level,
    bab: cat.bab,
    ac: cat.ac.total,
    int: cat.abilities.int.total,
    sr: cat.stat("sr").total,
    saves,
  }).toEqual(expected);
  expect([cat.hp.max, cat.tags.has("animal"), cat.tags.has("magical-beast")]).toEqual([
    Math.floor(master.hp.max / 2),
    false,
    true,
  ]);
  expect(slotsOf(master).slots.filter(({ key }) => key === "summon-familiar")).toHaveLength(1);
});

test("a familiar is no open choice", () => {
  expect(openChoices(makeCreature({ items: [entry("sorcerer")] })).map(({ kind }) => kind)).not.toContain("pick");
});

test("a familiar has the better of its own ranks and its master's", () => {
  const skills = { spellcraft: { points: { sorcerer: 7 } }, hide: { points: { sorcerer: 2 } } };
  const master = makeCreature({ items: [entry("sorcerer", { levels: 4 })], stored: { skills } });
  const cat = makeCreature({ npc: { skills: { ...CAT.npc.skills, ...lentSkills(makeCreature(CAT).stored, master) } } });
  expect([skillRanks(cat, "spellcraft"), skillRanks(cat, "hide")]).toEqual([7, 2]);
  expect(lentSkills(cat.stored, master)).toEqual({});
});
