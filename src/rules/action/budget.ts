import { reaches } from "../resolve/reach.ts";
import type { Roller, Row, Strike } from "./card.ts";
import { rollFormula } from "./outcomes.ts";
import type { Target } from "./to-hit.ts";
import type { Volley } from "./volley.ts";

/** What a creature takes from each kind of budget, and who comes first. Ties go to the nearest. */
const BUDGETS = [
  { field: "hdBudget", doubt: "hit-dice", price: ({ creature }: Target) => creature.level, weakestFirst: true },
  { field: "hpBudget", doubt: "hit-points", price: ({ creature: { hp } }: Target) => Math.max(0, hp.value + hp.temp) },
] as const;

/** Unticks those for whom a spell such as sleep has no Hit Dice, or a symbol no hit points, left. */
export async function spendBudgets(
  { action, variables, boost }: Volley,
  pairs: readonly { row: Row; target: Target }[],
  strike: Strike,
  roll: Roller,
): Promise<void> {
  for (const budget of BUDGETS) {
    const { field, doubt, price } = budget;
    if (action[field] === undefined) continue;
    let left = (await rollFormula(action[field], { roll, variables, boost })).amount;
    const rank = (target: Target) => ("weakestFirst" in budget ? price(target) : 0);
    const order = pairs.toSorted(
      (a, b) => rank(a.target) - rank(b.target) || (a.target.feet ?? 0) - (b.target.feet ?? 0),
    );
    for (const { row, target } of order) {
      const immune = strike.traits.some((trait) => target.creature.has(`immune.${trait}`));
      if (row.skip || immune || !strike.outcomes.some((outcome) => reaches(outcome, target))) continue;
      if (price(target) <= left) left -= price(target);
      else Object.assign(row, { skip: true, doubt });
    }
  }
}
