import type { Creature } from "../creature/creature.ts";
import { evaluate } from "../dice/formula.ts";
import { metamagicOf } from "../magic/metamagic.ts";
import { purseFor } from "./pay.ts";
import { castingRiders, pickAction, planAction, type PlanOptions, situationOf } from "./plan.ts";
import type { Rider } from "./riders.ts";
import type { Usable } from "./usable.ts";

/** What the user could still decide. A field is missing where there is only one answer, or it was given. */
export interface Questions {
  /** The names of the entry's actions. Ask again once one is picked. */
  actions?: string[];
  choice?: { id: string; options: string[] };
  tokens?: { min: number; max: number };
  /** What the number that it asks for is called. */
  count?: string;
  /** The levels that Heighten Spell could raise it to. */
  heighten?: number[];
  riders?: Rider[];
  /** How many spells may be named, and of up to what level. */
  spells?: { most: number; level: number };
}

export function questionsFor(creature: Creature, usable: Usable, options: PlanOptions = {}): Questions {
  if (usable.actions.length > 1 && options.action === undefined) {
    return { actions: usable.actions.map(({ name }) => name ?? usable.name) };
  }
  const action = pickAction(usable, options.action) ?? {};
  const questions: Questions = {};
  const most = purseFor(creature, usable, action).most(creature, usable);
  if (action.choice && options.choices?.[action.choice.id] === undefined) questions.choice = action.choice;

  if (action.count && options.choices?.count === undefined) questions.count = action.count.name;

  const min = action.cost?.amount ?? 1;
  if (action.cost?.variable && options.tokens === undefined && most > min) questions.tokens = { min, max: most };

  const heighten = metamagicOf(creature).find(({ effect }) => effect === "heighten");
  if (heighten && options.metamagic?.includes(heighten.slug) && options.choices?.heighten === undefined) {
    const allows = (level: number) =>
      planAction(creature, usable, { ...options, choices: { ...options.choices, heighten: level } }).ok;
    const levels = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter(allows);
    if (levels.length > 1) questions.heighten = levels;
  }

  const plan = planAction(creature, usable, options);
  if (plan.ok && action.spells && options.choices?.spells === undefined)
    questions.spells = { ...action.spells, most: evaluate(action.spells.most, plan.variables) };
  // Which creature is summoned decides which domains fit.
  if (plan.ok && !options.riders && !(action.summon && questions.choice)) {
    const riders = castingRiders(creature, usable, situationOf(usable, plan.traits))
      .map((rider) => ({ ...rider, max: usable.kind === "spell" ? Math.min(rider.max, most - plan.cost) : rider.max }))
      .filter((rider) => rider.max >= rider.min);
    if (riders.length > 0) questions.riders = riders;
  }
  return questions;
}
