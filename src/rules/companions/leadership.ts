import type { Creature } from "../creature/creature.ts";
import { familiarFeat } from "./bond.ts";

/** The cohort's level at scores 1 to 25. */
const COHORTS = [0, 1, 2, 3, 3, 4, 5, 5, 6, 7, 7, 8, 9, 10, 10, 11, 12, 12, 13, 14, 15, 15, 16, 17, 17];

const FOLLOWED_FROM = 10;

/** Followers of level 1, 2… at scores 10 to 25. */
// prettier-ignore
const FOLLOWERS = [
  [5], [6], [8], [10, 1], [15, 1], [20, 2, 1], [25, 2, 1], [30, 3, 1, 1], [35, 3, 1, 1], [40, 4, 2, 1, 1],
  [50, 5, 3, 2, 1], [60, 6, 3, 2, 1, 1], [75, 7, 4, 2, 2, 1], [90, 9, 5, 3, 2, 1], [110, 11, 6, 3, 2, 1],
  [135, 13, 7, 4, 2, 2],
];

const FAMILIAR_PENALTY = 2;
const COHORT_GAP = 2;

export interface Following {
  score: number;
  /** The highest level of cohort; 0 for none. */
  cohort: number;
  followers: readonly number[];
}

/** Modifiers with `vs:cohort` or `vs:follower` count for only that part. */
export function followingOf(leader: Creature): Following {
  const scoreFor = (...tags: string[]) => leader.stat("leadership", { tags }).total;
  const forCohort = scoreFor("vs:cohort") - (familiarFeat(leader) ? FAMILIAR_PENALTY : 0);
  const drawn = COHORTS[Math.min(forCohort, COHORTS.length) - 1] ?? 0;
  return {
    score: scoreFor(),
    cohort: Math.max(0, Math.min(drawn, leader.level - COHORT_GAP)),
    followers: FOLLOWERS[Math.min(scoreFor("vs:follower"), COHORTS.length) - FOLLOWED_FROM] ?? [],
  };
}
