import { expect, test } from "vitest";
import { atRest } from "../../src/rules/statblock/build/draft.ts";
import { compareFigures, differs } from "../../src/rules/statblock/compare.ts";
import { readActor } from "./actors.ts";
import { bySlug, Catalogue } from "./catalogue.ts";
import { heldItems, toData } from "./held.ts";
import { readItem } from "./items.ts";
import { buildMonster } from "./monsters.ts";
import { Faults, readSources } from "./source.ts";

const faults = new Faults();
const read = (pack, reader) => readSources(`packs/${pack}`, faults).map((source) => reader(source, faults));
const items = ["classes", "feats", "domains", "spells", "equipment"].flatMap((pack) => read(pack, readItem));
const context = {
  catalogue: new Catalogue(
    bySlug(items, ({ system }) => system.slug, faults),
    new Map(),
  ),
  faults,
};

const monsters = read("bestiary", readActor).map((actor) => {
  const npc = buildMonster(actor, actor.printed, heldItems(actor, context), context);
  return { ...actor, attacks: npc.attacks, creature: atRest(npc.system, npc.items.flatMap(toData)) };
});
const monster = (slug) => monsters.find((each) => each.slug === slug).creature;

/** `docs/stat-blocks.md` gives the reasons. */
const EXCEPTIONS = {
  "angel-astral-deva": ["flatFooted"],
  "formian-myrmarch": ["fullAttack"],
  girallon: ["flatFooted"],
  grig: ["flatFooted"],
  "hill-giant-dire-wereboar-giant-form": ["fullAttack"],
  "hound-archon": ["fullAttack", "damage"],
  "hound-archon-hero-11th-level-paladin": ["fullAttack", "damage"],
  spectre: ["flatFooted"],
  troglodyte: ["fullAttack"],
  "troll-hunter-6th-level-ranger": ["fullAttack", "damage"],
  "werebear-hybrid-form": ["damage"],
  xill: ["damage"],
};

test("the SRD's 566 stat blocks and three samples build, each in the folder of its type", () => {
  expect(faults.lines).toEqual([]);
  expect(monsters).toHaveLength(569);
  expect(monsters.filter(({ file, printed }) => !file.includes(`/${printed.creatureType}/`))).toEqual([]);
});

test("hit points, Armor Classes, saves, initiative, attacks and damage are as printed", () => {
  const wrong = monsters.flatMap(({ slug, printed, creature, attacks }) => {
    const fields = compareFigures(printed, creature, attacks)
      .filter(differs)
      .map(({ field }) => field);
    return fields.length > 0 ? [[slug, [...new Set(fields)]]] : [];
  });
  expect(Object.fromEntries(wrong)).toEqual(EXCEPTIONS);
});

test.each([
  ["ghoul", 2],
  ["wight", 0],
  ["shadow", 2],
  ["lich", 4],
  ["vampire", 4],
  ["ghost", 4],
])("the %s has turn resistance %i", (slug, amount) => {
  expect(monster(slug).stat("turnResistance").total).toBe(amount);
});

test("an adult red dragon has the pool of a 7th-level caster, and 22 Hit Dice still", () => {
  expect(monster("red-dragon-adult")).toMatchObject({ level: 22, pool: { max: 11, rate: 3 } });
});
