import { type Refusal, refuse } from "../refusal.ts";
import type { ActorSystem } from "../vocabulary/actors.ts";
import type { Creature } from "./creature.ts";

/** The gold and experience that a character pays with. */

export type Money = ActorSystem["money"];

/** `gp` may have a fraction. */
export interface Means {
  gp: number;
  xp: number;
}

export const COPPER = { pp: 1000, gp: 100, sp: 10, cp: 1 } as const;

export const inCopper = (gp: number): number => Math.round(gp * COPPER.gp);

export const worthOf = ({ pp, gp, sp, cp }: Money): number => pp * COPPER.pp + gp * COPPER.gp + sp * COPPER.sp + cp;

/** A purse after a gain or a loss. It pays in gold first, then platinum, then small coin, and takes the change. */
export function withCopper(money: Money, copper: number): Money {
  const left = { ...money };
  let over = copper;
  for (const coin of ["gp", "pp", "sp", "cp"] as const) {
    const count = Math.min(left[coin], Math.ceil(Math.max(0, -over) / COPPER[coin]));
    left[coin] -= count;
    over += count * COPPER[coin];
  }
  for (const coin of over > 0 ? (["gp", "sp", "cp"] as const) : []) {
    left[coin] += Math.floor(over / COPPER[coin]);
    over %= COPPER[coin];
  }
  return left;
}

const mix = (a: Money, b: Money, sign: 1 | -1): Money => ({
  pp: a.pp + sign * b.pp,
  gp: a.gp + sign * b.gp,
  sp: a.sp + sign * b.sp,
  cp: a.cp + sign * b.cp,
});

/** What a ledger keeps of a cost: with it, the coins that leave the purse, less the change. */
export const payment = ({ stored: { money } }: Creature, { gp, xp }: Means): Means & { coins: Money } => ({
  gp,
  coins: mix(money, withCopper(money, -inCopper(gp)), -1),
  xp,
});

/** A purse with a payment given back: in the very coins, unless its change has been spent since. */
export function refunded(money: Money, gp: number, coins?: Money): Money {
  const exact = coins && mix(money, coins, 1);
  return exact && Object.values(exact).every((count) => count >= 0) ? exact : withCopper(money, inCopper(gp));
}

/** The experience at which a character level is reached. */
export const experienceFor = (level: number): number => level * (level - 1) * 500;

/** Nobody can spend so much experience as to lose a level. An NPC keeps no accounts: its costs are the GM's to mind. */
export const meansOf = ({ stored, level }: Creature): Means | undefined =>
  "xp" in stored
    ? { gp: worthOf(stored.money) / COPPER.gp, xp: Math.max(0, stored.xp - experienceFor(level)) }
    : undefined;

export function shortfall(creature: Creature, cost: Means): Refusal | undefined {
  const means = meansOf(creature);
  const unit = means && (["gp", "xp"] as const).find((each) => cost[each] > means[each]);
  return unit && refuse("cannot-afford", { cost: cost[unit], has: means[unit], unit: `TOKENPOOL.Fact.${unit}` });
}
