import * as v from "valibot";
import { evaluate, type Formula, type Variables } from "../dice/formula.ts";
import { type Action, actionSchema, type Effect } from "../vocabulary/action.ts";
import { CHOICE } from "../vocabulary/tags.ts";
import type { Metamagic } from "../vocabulary/terms.ts";
import type { Usable } from "./usable.ts";

const RANGES: Partial<Record<NonNullable<Action["range"]>, Formula>> = {
  close: "25 + 5 * (@cl / 2)",
  medium: "100 + 10 * @cl",
  long: "400 + 40 * @cl",
};

/** An action's range in feet, if it has one that can be measured. */
export function rangeOf({ range, feet = range && RANGES[range] }: Action, variables: Variables): number | undefined {
  return range === "touch" ? 5 : feet === undefined ? undefined : evaluate(feet, variables);
}

const twice = (formula: Formula) => `2 * (${formula})`;

function withChoice(action: Action, choice: string): Action {
  const text = JSON.stringify(action);
  const filled = text.includes(CHOICE) && v.safeParse(actionSchema, JSON.parse(text.replaceAll(CHOICE, choice)));
  const chosen = filled && filled.success ? filled.output : action;
  const decides = (clause: string) => /^!?choice:/.test(clause);
  const holds = (clause: string) =>
    clause.split("|").some((tag) => (tag.replace("!", "") === `choice:${choice}`) !== tag.startsWith("!"));
  const settle = <Part extends { when?: string[] }>(parts: Part[] | undefined) =>
    parts
      ?.filter(({ when = [] }) => when.filter(decides).every(holds))
      .map((part) => ({ ...part, when: part.when?.filter((clause) => !decides(clause)) }));
  const settled = (effects: Effect[] | undefined) =>
    settle(effects)?.map((effect) =>
      effect.kind === "lasting" ? { ...effect, modifiers: settle(effect.modifiers) } : effect,
    );
  const parts = chosen.parts?.map((part) => ({ ...part, effects: settled(part.effects) ?? [] }));
  return { ...chosen, effects: settled(chosen.effects), parts: parts?.filter(({ effects }) => effects.length > 0) };
}

function extended(effect: Effect): Effect {
  const longer =
    effect.kind === "lasting" && effect.length !== undefined ? { ...effect, length: twice(effect.length) } : effect;
  // What repeats each round for the duration lasts twice as many rounds, of which the first is the casting itself.
  const { later } = longer;
  return later?.times === undefined ? longer : { ...longer, later: { ...later, times: `${twice(later.times)} + 1` } };
}

export interface Shaping {
  usable: Usable;
  /** The slugs of the spells that the user named. */
  named: readonly string[];
  choice: string | undefined;
  uses: (effect: Metamagic) => boolean;
}

/** An action as its choice, its metamagic and the item that it comes from leave it. */
export function shape(written: Action, { usable, choice, named, uses }: Shaping): Action {
  const word = written.spells ? named.join("|power:") || "none" : choice;
  const action = word ? withChoice(written, word) : { ...written };
  const { range, area, duration } = action;
  if (uses("enlarge") && range) action.feet = twice(RANGES[range] ?? 0);
  if (uses("widen") && area) action.area = { ...area, size: twice(area.size) };
  if (uses("quicken")) action.time = "swift";
  if (uses("extend") && duration?.length !== undefined) {
    action.duration = { ...duration, length: twice(duration.length) };
    action.effects = action.effects?.map(extended);
  }
  if (usable.consumable?.system.kind === "potion")
    return { ...action, time: "standard", timeCount: 1, area: undefined, targets: 1 };
  return action;
}
