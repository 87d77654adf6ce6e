import type { Creature, Situation } from "../creature/creature.ts";
import { evaluate, formatDice, resolveDice, type Variables } from "../dice/formula.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import type { Action } from "../vocabulary/action.ts";
import type { Modifier } from "../vocabulary/basics.ts";
import { CHOICE } from "../vocabulary/tags.ts";
import { type Bill, purseFor } from "./pay.ts";
import { actionsOf, fromPower, type Usable } from "./usable.ts";

/** A power offered on another roll, and how much could be spent on it now. */
export interface Rider {
  usable: Usable;
  action: Action;
  min: number;
  max: number;
}

export function ridersFor(creature: Creature, rides: NonNullable<Action["rides"]>, situation: Situation): Rider[] {
  return creature.powers.flatMap((power) =>
    actionsOf(creature, power).flatMap((action) => {
      if (action.rides !== rides || action.of) return [];
      const own = (clause: string) => clause === "this-weapon";
      if (action.when?.some(own) && situation.weapon !== power.id) return [];
      if (power.type === "weapon" && rides === "hit" && situation.weapon !== power.id) return [];
      const when = action.when
        ?.filter((clause) => !own(clause))
        .map((clause) => clause.replaceAll(CHOICE, power.choice));
      if (creature.fits(when, situation) === false) return [];
      const usable = fromPower(power, [action]);
      const min = action.cost?.amount ?? 1;
      const most = purseFor(creature, usable, action).most(creature, usable);
      return [{ usable, action, min, max: action.cost?.variable ? most : Math.min(min, most) }];
    }),
  );
}

export interface ChosenRider extends Rider {
  amount: number;
  bill: Bill;
  /** For the roll that it rides on. */
  modifiers: Modifier[];
}

function fixed(modifier: Modifier, label: string, variables: Variables): Modifier {
  const { stat, value = 1 } = modifier;
  const rolledLater = stat.startsWith("extraDamage.");
  return {
    label,
    ...modifier,
    value: rolledLater ? formatDice(resolveDice(value, variables)) : evaluate(value, variables),
  };
}

function choose(creature: Creature, offered: readonly Rider[], name: string, amount: number): ChosenRider | Refusal {
  const rider = offered.find(({ usable }) => usable.slug === name || usable.id === name);
  if (!rider) return refuse("rider-unfit", { name: creature.powers.find(({ id }) => id === name)?.name ?? name });
  const { usable, action, min } = rider;
  if (!Number.isInteger(amount) || amount < min || (amount > min && !action.cost?.variable)) {
    return refuse("bad-amount", { amount: String(amount), min });
  }
  const variables = { ...usable.power?.variables, spent: amount };
  const modifiers = (action.effects ?? [])
    .flatMap((effect) => (effect.kind === "lasting" && !action.save ? (effect.modifiers ?? []) : []))
    .map((modifier) => fixed(modifier, usable.name, variables));
  const bill = purseFor(creature, usable, action).bill({ creature, usable, action, traits: [], amount, extra: 0 });
  return { ...rider, amount, bill, modifiers };
}

export const tokensOf = (riders: readonly ChosenRider[]): number =>
  riders.reduce((sum, { bill }) => sum + (bill.spend?.by === "tokens" ? bill.spend.amount : 0), 0);

/** Prices the riders that the user asked for, by slug or id and amount. Together they must fit the Free tokens. */
export function chooseRiders(
  creature: Creature,
  offered: readonly Rider[],
  asked: Readonly<Record<string, number>> = {},
  override = false,
): ChosenRider[] | Refusal {
  const chosen: ChosenRider[] = [];
  for (const [name, amount] of Object.entries(asked)) {
    if (amount === 0) continue;
    const rider = choose(creature, offered, name, amount);
    if (isRefusal(rider)) return rider;
    if (rider.bill.refusal && !override) return rider.bill.refusal;
    chosen.push(rider);
  }
  const [cost, { free }] = [tokensOf(chosen), creature.pool];
  return cost > free && !override ? refuse("too-few-tokens", { cost, free }) : chosen;
}
