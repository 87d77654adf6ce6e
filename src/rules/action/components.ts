import type { Creature } from "../creature/creature.ts";
import { type Means, meansOf, payment, shortfall } from "../creature/means.ts";
import { evaluate, type Variables } from "../dice/formula.ts";
import type { Action } from "../vocabulary/action.ts";
import type { Bill } from "./pay.ts";
import type { Usable } from "./usable.ts";

/** What one casting uses up, in gold pieces and experience. */
export function componentCosts(
  { kind, spell }: Pick<Usable, "kind" | "spell">,
  action: Action,
  variables: Variables,
): Means {
  const { materialCost = 0, xpCost = 0 } = kind === "spell" ? { ...spell?.system, ...action } : {};
  return { gp: evaluate(materialCost, variables), xp: evaluate(xpCost, variables) };
}

/** A caster who is allowed a spell that it can't afford pays what it has. */
export function costlyComponents(creature: Creature, cost: Means): Bill {
  const means = cost.gp + cost.xp > 0 && meansOf(creature);
  if (!means) return {};
  const paid = payment(creature, { gp: Math.min(cost.gp, means.gp), xp: Math.min(cost.xp, means.xp) });
  return { paid, refusal: shortfall(creature, cost) };
}
