import type { Roller } from "../action/card.ts";
import { loadedDice } from "../action/ceiling.ts";
import { rollFormula } from "../action/outcomes.ts";
import type { Plan } from "../action/plan.ts";
import { rangeOf } from "../action/shape.ts";
import type { Target } from "../action/to-hit.ts";
import type { Usable } from "../action/usable.ts";
import { A_MOVE } from "../action/volley.ts";
import type { Creature } from "../creature/creature.ts";
import type { Summoned } from "../ledger/entry.ts";
import { summonable } from "./lists.ts";

const HIGHEST_CASTER_LEVEL = 40;

/** What a casting brings, if it summons. A target within range only says where. */
export async function rollSummons(
  caster: Creature,
  { action, choice, variables, boost, usable, traits }: Plan,
  [target]: readonly Target[],
  roll: Roller,
): Promise<Summoned | undefined> {
  const kind = summonable(action, choice);
  if (!kind) return undefined;
  const { amount } = await rollFormula(kind.count ?? 1, { roll, variables, boost: { ...boost, perDie: 0 } });
  const inRange = target?.feet !== undefined && target.feet <= (rangeOf(action, variables) ?? Infinity) + A_MOVE;
  return {
    ...kind,
    count: Math.max(1, amount),
    casterLevel: usable.spell && variables.cl,
    beside: inRange ? target.creature.uuid : undefined,
    augment: usable.consumable || !traits.includes("summoning") ? 0 : caster.stat("augmentSummons").total,
  };
}

/** Whether a spell could have brought these creatures: they are on its list, and no more than its dice could give. */
export async function couldSummon({ actions }: Usable, { creature, template, count }: Summoned): Promise<boolean> {
  // A scroll's or a boosted caster level is not in the entry, so any number that grows with it has its own cap.
  const hand = { roll: loadedDice, variables: { cl: HIGHEST_CASTER_LEVEL }, boost: { empower: true } };
  const kinds = actions
    .flatMap(({ summon }) => summon?.creatures ?? [])
    .filter((kind) => kind.creature === creature && kind.template === template);
  const most = await Promise.all(kinds.map((kind) => rollFormula(kind.count ?? 1, hand)));
  return most.some(({ amount }) => count <= amount);
}
