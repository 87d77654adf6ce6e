import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { faultsOf } from "../../src/rules/advance/faults.ts";
import { stagesOf } from "../../src/rules/advance/history.ts";
import { birthScores } from "../../src/rules/advance/levels.ts";
import { openChoices } from "../../src/rules/advance/open-choices.ts";
import { pointsSpent } from "../../src/rules/advance/scores.ts";
import { makeCreature } from "../../src/rules/testing.ts";
import { entry } from "../../test/support/entries.ts";

function heldItem(held) {
  const { slug, name: _, ...changes } = typeof held === "string" ? { slug: held } : held;
  return entry(slug, changes);
}

const heroes = readdirSync("packs/heroes", { recursive: true })
  .filter((path) => path.endsWith(".yaml"))
  .map((path) => {
    const { slug, items, abilities, skills, history, alignment } = parse(
      readFileSync(join("packs/heroes", path), "utf8"),
    );
    return [slug, makeCreature({ stored: { abilities, skills, history, alignment }, items: items.map(heldItem) })];
  });

test("there are five heroes at each of three levels", () => {
  const wanted = ["blaster", "fighter", "healer", "rogue", "trickster"].flatMap((role) =>
    [1, 4, 10].map((level) => [`${role}-${level}`, level]),
  );
  expect(new Map(heroes.map(([slug, { level }]) => [slug, level]))).toEqual(new Map(wanted));
});

test.each(heroes)("%s is legal and complete at every level it has had", (_, hero) => {
  expect(pointsSpent(birthScores(hero))).toBe(25);
  for (const stage of stagesOf(hero))
    expect([stage.level, faultsOf(stage), openChoices(stage)]).toEqual([stage.level, [], []]);
});
