import { classesOf, isNpc } from "../creature/body.ts";
import type { Creature } from "../creature/creature.ts";
import { isClassSkill, skillRanks } from "../creature/ranks.ts";
import { sum } from "../creature/stacking.ts";
import { classNamed, historyOf, stagesOf } from "./history.ts";
import { innateModifier } from "./scores.ts";

/** The skill points of one character level. */
export interface Purse {
  level: number;
  /** The slug of the class that they are spent as. */
  payer: string;
  total: number;
  /** Below zero if more was spent than the class has. */
  left: number;
}

const FIRST_LEVEL = 4;

/** Points that were typed on the sheet come out of their class's earliest levels. */
export function pursesOf(creature: Creature): Purse[] {
  if (isNpc(creature.stored)) return [];
  const history = historyOf(creature);
  const extras = stagesOf(creature).map((stage) => stage.stat("skillPoints").total);
  const purses = history.map(({ class: payer }, i) => {
    const each = (classNamed(creature, payer)?.system.skillPoints ?? 0) + innateModifier(creature, "int", i + 1);
    const total = Math.max(1, each) * (i === 0 ? FIRST_LEVEL : 1) + (extras[i] ?? 0) - (extras[i - 1] ?? 0);
    return { level: i + 1, payer, total, left: total };
  });
  for (const payer of new Set(history.map((record) => record.class))) {
    const own = purses.filter((purse) => purse.payer === payer);
    let owed = sum(Object.values(creature.stored.skills).map(({ points }) => points[payer] ?? 0));
    const charge = (purse: Purse, most: number) => {
      const paid = Math.min(owed, most);
      purse.left -= paid;
      owed -= paid;
    };
    for (const purse of own)
      charge(purse, Math.min(purse.total, sum(Object.values(history[purse.level - 1]?.skills ?? {}))));
    for (const purse of own) charge(purse, purse === own.at(-1) ? owed : purse.left);
  }
  return purses;
}

/** Level + 3 for a skill of any of its classes, and half that for any other. */
export function maxRanks(creature: Creature, key: string): number {
  const isOwn = classesOf(creature).some((item) => item.system.levels > 0 && isClassSkill(creature, item, key));
  return (creature.level + 3) / (isOwn ? 1 : 2);
}

/** The earliest level whose points can buy one more step in a skill, within the limits of then and since. */
export function levelToBuy(
  creature: Creature,
  purses: readonly Purse[],
  key: string,
  payer: string,
): number | undefined {
  const item = classNamed(creature, payer);
  if (!item) return undefined;
  const step = isClassSkill(creature, item, key) ? 1 : 0.5;
  const full = stagesOf(creature).findLast((stage) => skillRanks(stage, key) + step > maxRanks(stage, key));
  return purses.find((purse) => purse.payer === payer && purse.left > 0 && purse.level > (full?.level ?? 0))?.level;
}
