import { experienceFor } from "../action/components.ts";
import { COPPER, worthOf } from "../advance/outfit.ts";
import type { Creature } from "../creature/creature.ts";
import { type Refusal, refuse } from "../refusal.ts";

/** What making a magic item takes. `gp` may have a fraction. */
export interface Cost {
  gp: number;
  xp: number;
  days: number;
}

/** A base price, and the gold and experience that are paid on top of what follows from it. */
export interface Price {
  base: number;
  gp?: number;
  xp?: number;
}

const GP_PER_XP_SPENT = 25;
const GP_PER_DAY = 1000;

/** Each of `quantity` is a work of its own. Part of a point or of a day counts whole. */
export function costOf({ base, gp = 0, xp = 0 }: Price, quantity = 1): Cost {
  return {
    gp: (quantity * Math.round((base / 2 + gp) * COPPER.gp)) / COPPER.gp,
    xp: quantity * (Math.ceil(base / GP_PER_XP_SPENT) + xp),
    days: quantity * Math.max(1, Math.ceil(base / GP_PER_DAY)),
  };
}

/** The gold that a character has, and the experience that it can spend and keep its level. An NPC keeps no accounts. */
export const meansOf = ({ stored, level }: Creature): Omit<Cost, "days"> | undefined =>
  "xp" in stored
    ? { gp: worthOf(stored.money) / COPPER.gp, xp: Math.max(0, stored.xp - experienceFor(level)) }
    : undefined;

export function shortfall(creature: Creature, cost: Cost): Refusal | undefined {
  const means = meansOf(creature);
  const unit = means && (["gp", "xp"] as const).find((each) => cost[each] > means[each]);
  return unit && refuse("cannot-afford", { cost: cost[unit], has: means[unit], unit: `TOKENPOOL.Fact.${unit}` });
}
