import type { Creature } from "../creature/creature.ts";
import { sum } from "../creature/stacking.ts";
import { ABILITIES, type Ability } from "../vocabulary/terms.ts";
import { historyOf } from "./history.ts";

export type Scores = Record<Ability, number>;

export const STANDARD_ARRAY = [15, 14, 13, 12, 10, 8] as const;
export const POINT_BUY = { min: 8, max: 18, budgets: [15, 22, 25, 28, 32], usual: 25 } as const;

/** A point for each step up to 14, two for 15 and 16, and three for 17 and 18. */
export const scoreCost = (score: number): number =>
  score - POINT_BUY.min + Math.max(0, score - 14) + Math.max(0, score - 16);

export const pointsSpent = (scores: Scores): number => sum(ABILITIES.map((key) => scoreCost(scores[key])));

export const isIncreaseLevel = (level: number): boolean => level % 4 === 0;

/** How many times a score was raised at the levels after this one. */
export const increasesAfter = (creature: Creature, ability: Ability, level: number): number =>
  historyOf(creature)
    .slice(level)
    .filter(({ increase }) => increase === ability).length;

/** An ability's modifier at a level, from birth and increases alone: a headband gives no skill points. */
export function innateModifier(creature: Creature, ability: Ability, level = creature.level): number {
  const { base } = creature.stored.abilities[ability];
  if (base === null) return 0;
  const inborn = creature
    .stat(ability)
    .parts.filter(({ type, state }) => state === "counted" && ["racial", "inherent"].includes(type));
  const score = inborn.reduce((total, { value }) => total + value, base) - increasesAfter(creature, ability, level);
  return Math.floor((score - 10) / 2);
}

/** A rolled score: the best three of four dice. */
export const bestThree = (faces: readonly number[]): number => sum(faces.toSorted((a, b) => b - a).slice(0, 3));
