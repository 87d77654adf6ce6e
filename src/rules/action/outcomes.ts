import {
  type Dice,
  diceCount,
  evaluate,
  formatDice,
  type Formula,
  resolveDice,
  type Variables,
} from "../dice/formula.ts";
import type { Duration, Effect } from "../vocabulary/action.ts";
import type { Modifier } from "../vocabulary/basics.ts";
import { SECONDS } from "../vocabulary/terms.ts";
import type { Boost, Outcome, Rolled, Roller } from "./card.ts";

/** What an action's dice are rolled with. */
export interface Hand {
  roll: Roller;
  variables: Variables;
  boost?: Boost;
}

export const rollDie = async (roll: Roller, faces: number): Promise<number> => (await roll(`1d${faces}`)).total;

/** Empowered and maximized together give the maximum, plus half of a real roll. */
export async function rollDice(
  plain: Dice,
  roll: Roller,
  boost: Boost = {},
): Promise<{ amount: number; roll?: Rolled }> {
  if (plain.dice.length === 0) return { amount: plain.flat };
  const dice = { ...plain, flat: plain.flat + (boost.perDie ?? 0) * diceCount(plain) };
  const most = dice.dice.reduce((sum, die) => sum + die.count * die.faces * die.times, dice.flat);
  if (boost.maximize && !boost.empower) return { amount: most };
  const rolled = await roll(formatDice(dice));
  const half = boost.empower ? Math.trunc(rolled.total / 2) : 0;
  return { amount: (boost.maximize ? most : rolled.total) + half, roll: rolled };
}

export const rollFormula = (formula: Formula, { roll, variables, boost }: Hand) =>
  rollDice(resolveDice(formula, variables), roll, boost);

/** A duration in seconds, at least one of its units. Metamagic leaves its dice alone. */
export async function rollSeconds(
  { length, unit = "round" }: Pick<Duration, "length" | "unit">,
  hand: Hand,
): Promise<number | undefined> {
  if (length === undefined) return undefined;
  return Math.max(1, (await rollFormula(length, { ...hand, boost: {} })).amount) * SECONDS[unit];
}

async function fixModifier(modifier: Modifier, hand: Hand): Promise<Modifier> {
  const { stat, value, max } = modifier;
  if (value === undefined) return modifier;
  if (stat.startsWith("extraDamage.")) return { ...modifier, value: formatDice(resolveDice(value, hand.variables)) };
  const most = max === undefined ? Infinity : evaluate(max, hand.variables);
  return { ...modifier, max: undefined, value: Math.min(most, (await rollFormula(value, hand)).amount) };
}

function fixLimits(effect: Effect, variables: Variables): Effect {
  const fixed = { ...effect };
  for (const limit of ["minHd", "maxHd", "minHp", "maxHp"] as const) {
    if (effect[limit] !== undefined && resolveDice(effect[limit], variables).dice.length === 0)
      fixed[limit] = evaluate(effect[limit], variables);
  }
  return fixed;
}

async function rollOutcome(written: Effect, seconds: number | undefined, hand: Hand): Promise<Outcome> {
  const { variables } = hand;
  const effect = fixLimits(written, variables);
  const outcome: Outcome = { effect };
  // Death's touch rolls the hit points that it can slay.
  if (typeof effect.maxHp === "string") {
    const { amount, roll } = await rollFormula(effect.maxHp, hand);
    [effect.maxHp, outcome.roll] = [amount, roll];
  }
  if (effect.kind === "lasting") {
    const modifiers: Modifier[] = [];
    for (const modifier of effect.modifiers ?? []) modifiers.push(await fixModifier(modifier, hand));
    effect.modifiers = modifiers;
    outcome.seconds = (await rollSeconds(effect, hand)) ?? (effect.stays ? undefined : seconds);
  } else if (effect.kind === "temp") {
    // Those that an instant effect gives fade within the hour.
    outcome.seconds = (await rollSeconds(effect, hand)) ?? seconds ?? SECONDS.hour;
  }
  if (effect.later) {
    const { after, times = 1 } = effect.later;
    effect.later = {
      ...effect.later,
      after: Math.max(1, (await rollFormula(after, { ...hand, boost: {} })).amount),
      times: (await rollFormula(times, { ...hand, boost: {} })).amount,
    };
  }
  if (!("amount" in effect) || effect.amount === undefined) return outcome;
  if (effect.later) {
    effect.amount = formatDice(resolveDice(effect.amount, variables));
    return outcome;
  }
  const { amount, roll } = await rollFormula(effect.amount, hand);
  effect.amount = Math.max(0, "halved" in effect && effect.halved ? Math.floor(amount / 2) : amount);
  return { ...outcome, amount: effect.amount, roll };
}

/** Rolls an action's effects in order. `seconds` is its duration. */
export async function rollOutcomes(
  effects: readonly Effect[],
  seconds: number | undefined,
  hand: Hand,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  let damage = 0;
  for (const effect of effects) {
    const outcome = await rollOutcome(effect, seconds, { ...hand, variables: { ...hand.variables, damage } });
    if (effect.kind === "lasting" && effect.follows)
      outcome.seconds = (outcome.seconds ?? 0) + (outcomes.at(-1)?.seconds ?? 0);
    if (effect.kind === "damage") damage += outcome.amount ?? 0;
    outcomes.push(outcome);
  }
  return outcomes;
}
