import { expect, test } from "vitest";
import { entry, slugsIn } from "../../../test/support/entries.ts";
import { Game } from "../../../test/support/game.ts";
import { makeItem } from "../testing.ts";

const SPELLS = slugsIn("spells");

/** The level at which the sorcerer learns it, or else its lowest on any list. */
function levelOf({ levels, domains }) {
  const learned = ["sorcerer", "wizard", "cleric", "druid"].flatMap((list) => levels[list] ?? []);
  return {
    learned: learned.length > 0,
    level: Math.min(...(learned.length > 0 ? learned : Object.values({ ...levels, ...domains }))),
  };
}

async function castAndEnd(slug, casterLevel, action, choice) {
  const { system } = entry(slug);
  const { learned, level } = levelOf(system);
  const { duration, intent, range, choice: asked } = system.actions.filter(({ rides }) => !rides)[action];
  const game = new Game();
  const items = [learned ? slug : makeItem("feat", { slug: "gift", grants: [{ spell: slug }] })];
  const pip = game.sorcerer(casterLevel, items, { stored: { money: { gp: 1e6 }, xp: 1e6 } });
  const other = game.add({ levels: { fighter: 2 } });
  const aim = !intent || range === "personal" ? {} : { [intent === "help" ? "allies" : "foes"]: [other] };
  const { max } = game.get(pip).pool;

  const card = await game.cast(pip, slug, { ...aim, action, choices: asked && { [asked.id]: choice }, apply: false });
  expect(card.code).toBeUndefined();
  expect(game.cups(pip)).toEqual(
    !duration || duration.kind === "instant" ? [max - level, level, 0] : [max - level, 0, level],
  );
  await game.apply(card);
  for (const { index } of game.sequels(card)) {
    if (game.sequels(card).length > 0) await game.sequel(card, [other], { index, amount: 1 });
  }
  const { hp, ac, saves } = game.get(other);
  expect([hp.value, hp.temp, ac.total, saves.will.total].every(Number.isInteger)).toBe(true);

  // The first only stops the concentration of a spell that lingers.
  game.dismiss(pip, slug, true);
  game.dismiss(pip, slug, true);
  game.rest(pip);
  expect(game.cups(pip)).toEqual([max, 0, 0]);
}

test("the pack has the SRD's 605 spells", () => {
  expect(SPELLS).toHaveLength(605);
});

test.each(SPELLS)("%s costs its level, from the right cup, at its lowest caster level and at 20", async (slug) => {
  const { system } = entry(slug);
  const { level } = levelOf(system);
  for (const [action, { choice }] of system.actions.filter(({ rides }) => !rides).entries()) {
    await castAndEnd(slug, level < 2 ? 1 : level * 2, action, choice?.options[0]);
    await castAndEnd(slug, 20, action, choice?.options.at(-1));
  }
});
