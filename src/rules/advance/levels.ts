import type { Creature } from "../creature/creature.ts";
import type { LevelRecord } from "../vocabulary/actors.ts";
import type { ItemData } from "../vocabulary/items.ts";
import type { Ability } from "../vocabulary/terms.ts";
import {
  classLevelAt,
  classNamed,
  historyOf,
  revised,
  slugOf,
  withHistory,
  withoutLastLevel,
  withScore,
} from "./history.ts";
import { type Missing, missingPrerequisites, offered } from "./prerequisites.ts";
import { increasesAfter, isIncreaseLevel, type Scores } from "./scores.ts";
import { ABILITIES } from "../vocabulary/terms.ts";

/** Changes to a draft's race, scores and levels. Each gives a new creature, and leaves the old one as it was. */

/** The most that a class item can hold. */
export const TOP_LEVEL = 99;

export function withRecord(creature: Creature, level: number, change: (record: LevelRecord) => LevelRecord) {
  const history = historyOf(creature).map((record, i) => (i + 1 === level ? change(record) : record));
  return withHistory(creature.stored, history);
}

export const setRace = (creature: Creature, race: ItemData<"race">): Creature =>
  revised(creature, { items: [race, ...creature.items.filter(({ type }) => type !== "race")] });

/** The scores that it began with: before its race, and before any increase. */
export function birthScores(creature: Creature): Scores {
  const of = (key: Ability) => (creature.stored.abilities[key].base ?? 0) - increasesAfter(creature, key, 0);
  return { str: of("str"), dex: of("dex"), con: of("con"), int: of("int"), wis: of("wis"), cha: of("cha") };
}

export function setScores(creature: Creature, scores: Partial<Scores>): Creature {
  const abilities = { ...creature.stored.abilities };
  for (const key of ABILITIES) {
    const score = scores[key];
    if (score !== undefined) abilities[key] = { base: score + increasesAfter(creature, key, 0) };
  }
  return revised(creature, { stored: { ...creature.stored, abilities } });
}

/**
 * What keeps a creature from a level in this class. Of its prerequisites, alignment must hold for every level. Only a
 * prestige class ends; the others go on past 20.
 */
export function missingForLevel(creature: Creature, item: ItemData<"class">): Missing[] {
  const held = classNamed(creature, slugOf(item));
  if (!held || !offered(creature, held)) return missingPrerequisites(creature, item);
  const max = held.system.kind === "prestige" ? held.system.maxLevel : TOP_LEVEL;
  if (held.system.levels >= max) return [{ needs: "repeat", max }];
  return missingPrerequisites(creature, held).filter(({ needs }) => needs === "alignment");
}

export const newRecord = (slug: string, level: number): LevelRecord => ({
  class: slug,
  ...(isIncreaseLevel(level) && { increase: "open" }),
});

/** `item` joins the creature only if this is its first level in that class. */
export function addLevel(creature: Creature, item: ItemData<"class">): Creature {
  const history = historyOf(creature);
  const held = classNamed(creature, slugOf(item));
  const raised = held
    ? { ...held, system: { ...held.system, levels: held.system.levels + 1 } }
    : { ...item, system: { ...item.system, levels: 1, rolls: [], first: history.length === 0 } };
  return revised(creature, {
    stored: withHistory(creature.stored, [...history, newRecord(slugOf(item), history.length + 1)]),
    items: held ? creature.items.map((other) => (other === held ? raised : other)) : [...creature.items, raised],
  });
}

export const takeBack = (creature: Creature): Creature => revised(creature, withoutLastLevel(creature));

/** Sets what the hit die of a character level showed; 0 is the average. */
export function setHitDie(creature: Creature, level: number, face: number): Creature {
  const history = historyOf(creature);
  const item = classNamed(creature, history[level - 1]?.class ?? "");
  if (!item) return creature;
  const index = classLevelAt(history, level) - 1;
  const length = Math.max(item.system.rolls.length, index + 1);
  const padded = Array.from({ length }, (_, i) => (i === index ? face : (item.system.rolls[i] ?? 0)));
  const rolled = { ...item, system: { ...item.system, rolls: padded } };
  return revised(creature, { items: creature.items.map((other) => (other === item ? rolled : other)) });
}

export function setIncrease(creature: Creature, level: number, increase: Ability | "open"): Creature {
  const before = historyOf(creature)[level - 1]?.increase;
  if (!before) return creature;
  let stored = withRecord(creature, level, (record) => ({ ...record, increase }));
  if (before !== "open") stored = withScore(stored, before, -1);
  if (increase !== "open") stored = withScore(stored, increase, 1);
  return revised(creature, { stored });
}
