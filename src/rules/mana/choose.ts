import { planAction, type PlanOptions } from "../action/plan.ts";
import type { Usable } from "../action/usable.ts";
import type { Creature } from "../creature/creature.ts";
import { isSameMetamagic } from "./spells.ts";

/**
 * Of several ways to cast one spell, the one that was meant: had with the metamagic asked for, then able to be paid,
 * then at least prepared. So a multiclass caster draws on the next pool when one runs dry.
 */
export function bestWay(creature: Creature, ways: readonly Usable[], options: PlanOptions): Usable | undefined {
  const rank = (usable: Usable) => {
    const { fixed, refusal } = usable.access ?? {};
    if (refusal) return 3;
    if (fixed && !isSameMetamagic(fixed.metamagic, options.metamagic ?? [])) return 2;
    return planAction(creature, usable, options).ok ? 0 : 1;
  };
  const allowed = ways.filter(({ access }) => !options.class || access?.caster.slug === options.class);
  return allowed.toSorted((a, b) => rank(a) - rank(b))[0];
}
