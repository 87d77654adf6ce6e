import { evaluate, type Variables } from "../dice/formula.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { Action } from "../vocabulary/action.ts";
import { slugOf } from "../vocabulary/typed.ts";
import type { PlanOptions } from "./plan.ts";
import type { Usable } from "./usable.ts";

/** Reads what the user decided about an action. What they left out takes its first option. */

export interface Decided {
  choice: string | undefined;
  /** The spell's level, after Heighten. */
  level: number;
  spent: number;
}

export function decide(usable: Usable, action: Action, options: PlanOptions, heightened: boolean): Decided | Refusal {
  const choice =
    action.choice &&
    String(options.choices?.[action.choice.id] ?? action.choice.options[0])
      .trim()
      .toLowerCase();
  if (choice !== undefined && !action.choice?.options.includes(choice)) {
    return refuse("bad-choice", { choice, options: action.choice?.options.join(", ") ?? "" });
  }
  const level = heightened ? Number(options.choices?.heighten ?? usable.level + 1) : usable.level;
  if (heightened && !(Number.isInteger(level) && level > usable.level && level <= 9)) {
    return refuse("bad-heighten", { level: usable.level });
  }
  const min = action.cost?.amount ?? 1;
  const spent = action.cost?.variable ? (options.tokens ?? min) : min;
  if (!Number.isInteger(spent) || spent < min) return refuse("bad-amount", { amount: String(spent), min });
  return { choice, level, spent };
}

/** The variables with the number that the action asks for, if it asks for one. */
export function withCount({ count }: Action, variables: Variables, given: string | number = 1): Variables | Refusal {
  if (!count) return variables;
  const [amount, most] = [Number(given), evaluate(count.max, variables)];
  const fits = Number.isInteger(amount) && amount >= 1 && amount <= most;
  return fits ? { ...variables, amount } : refuse("bad-count", { name: count.name, most });
}

/** The slugs of the spells that the user named, with commas between them. */
export const namedSpells = ({ spells }: Action, { choices }: PlanOptions): string[] =>
  spells
    ? [
        ...new Set(
          String(choices?.spells ?? "")
            .split(/[,;\n]/)
            .map(slugOf)
            .filter(Boolean),
        ),
      ]
    : [];
